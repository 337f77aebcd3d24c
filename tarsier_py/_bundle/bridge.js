(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var l=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var O=Object.getOwnPropertyNames;var k=Object.prototype.hasOwnProperty;var R=(t,e)=>{for(var n in e)l(t,n,{get:e[n],enumerable:!0})},T=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of O(e))!k.call(t,r)&&r!==n&&
l(t,r,{get:()=>e[r],enumerable:!(s=S(e,r))||s.enumerable});return t};var A=t=>T(l({},"__esModule",{value:!0}),t);var G={};R(G,{addressOf:()=>h,callOnHandle:()=>B,callOnKept:()=>_,decoding:()=>H,elementWithAddress:()=>M,keep:()=>L,kept:()=>N,muteAlerts:()=>W,scrollToPoint:()=>I,
viewportMeasures:()=>F});function o(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var a=o(Node.prototype,"nodeType"),p=o(Node.prototype,"fi\
rstChild"),c=o(Node.prototype,"nextSibling"),K=o(Node.prototype,"previousSibling"),u=o(Node.prototype,"parentNode"),V=o(Node.prototype,"isConnected"),$=o(Node.prototype,
"textContent"),D=o(Node.prototype,"ownerDocument"),C=o(Element.prototype,"localName"),P=o(Element.prototype,"namespaceURI"),U=o(Element.prototype,"firstElementC\
hild"),z=o(Element.prototype,"nextElementSibling"),q=o(Element.prototype,"previousElementSibling"),v=o(Element.prototype,"shadowRoot"),X=o(Document.prototype,"d\
ocumentElement"),Y=o(Document.prototype,"body"),Q=o(Document.prototype,"title"),J=o(Document.prototype,"URL"),Z=o(Document.prototype,"defaultView"),ee=o(Document.
prototype,"scrollingElement"),te=o(Element.prototype,"assignedSlot"),m=1;var g=11;var ne=Element.prototype;var b=new WeakMap;function x(t){return v(t)??b.get(t)??null}function y(t,e){let n=t;for(let s of e){if(!n)break;if(s===-1)n=x(n);else{n=p(n);for(let r=0;n&&r<s;r++)n=c(n)}}return n&&a(n)===m?n:null}function h(t){let e=[],
n=t;for(let r=u(n);r;r=u(n)){let d=0;for(let i=p(r);i&&i!==n;i=c(i))d++;e[e.length]=d,n=r,a(r)===g&&(e[e.length]=-1,n=r.host)}let s=[];for(let r=e.length;r--;)s[s.
length]=e[r];return s}function B(t,[e,n]){return t[e]?.(...n)}function M(t){return y(document,t)}var E=t=>Symbol.for(`tarsier ${t}`),N=t=>window[E(t)];function L(t,e){Object.defineProperty(
window,E(t),{value:e})}async function _(t,e,n){let s=N(t);return s?[await s[e]?.(...n)??null]:null}function H(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function F(){let{width:t,height:e}=visualViewport;return[scrollX,scrollY,t,e,devicePixelRatio]}function I(t,e){return scrollTo({left:t,top:e,
behavior:"instant"}),[scrollX,scrollY]}var w=Symbol.for("tarsier alert");function W(t,e=window){try{let n=e.alert[w]??e.alert;e.alert=t?Object.assign(()=>{},{[w]:n}):
n}catch{}for(let n=0;n<e.length;n++)W(t,e[n])}return A(G);})();
return exported;
})
