(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var l=Object.defineProperty;var W=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var O=Object.prototype.hasOwnProperty;var R=(n,e)=>{for(var t in e)l(n,t,{get:e[t],enumerable:!0})},T=(n,e,t,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of S(e))!O.call(n,r)&&r!==t&&
l(n,r,{get:()=>e[r],enumerable:!(s=W(e,r))||s.enumerable});return n};var A=n=>T(l({},"__esModule",{value:!0}),n);var I={};R(I,{addressOf:()=>w,callOnHandle:()=>v,callOnKept:()=>L,decoding:()=>_,elementWithAddress:()=>B,keep:()=>M,muteAlerts:()=>N,scrollToPoint:()=>F,viewportMeasures:()=>H});function o(n,e){let t=Object.getOwnPropertyDescriptor(n,e)?.get;return Function.prototype.call.bind(t)}var a=o(Node.prototype,"nodeType"),c=o(Node.prototype,"fi\
rstChild"),u=o(Node.prototype,"nextSibling"),G=o(Node.prototype,"previousSibling"),p=o(Node.prototype,"parentNode"),K=o(Node.prototype,"isConnected"),$=o(Node.prototype,
"textContent"),D=o(Node.prototype,"ownerDocument"),k=o(Element.prototype,"localName"),C=o(Element.prototype,"namespaceURI"),U=o(Element.prototype,"firstElementC\
hild"),V=o(Element.prototype,"nextElementSibling"),z=o(Element.prototype,"previousElementSibling"),P=o(Element.prototype,"shadowRoot"),q=o(Document.prototype,"d\
ocumentElement"),X=o(Document.prototype,"body"),Y=o(Document.prototype,"title"),Q=o(Document.prototype,"URL"),J=o(Document.prototype,"defaultView"),Z=o(Document.
prototype,"scrollingElement"),ee=o(Element.prototype,"assignedSlot"),m=1;var g=11;var te=Element.prototype;var b=new WeakMap;function x(n){return P(n)??b.get(n)??null}function h(n,e){let t=n;for(let s of e){if(!t)break;if(s===-1)t=x(t);else{t=c(t);for(let r=0;t&&r<s;r++)t=u(t)}}return t&&a(t)===m?t:null}function w(n){let e=[],
t=n;for(let r=p(t);r;r=p(t)){let d=0;for(let i=c(r);i&&i!==t;i=u(i))d++;e[e.length]=d,t=r,a(r)===g&&(e[e.length]=-1,t=r.host)}let s=[];for(let r=e.length;r--;)s[s.
length]=e[r];return s}function v(n,[e,t]){return n[e]?.(...t)}function B(n){return h(document,n)}var E=n=>Symbol.for(`tarsier ${n}`);function M(n,e){Object.defineProperty(window,E(n),
{value:e})}async function L(n,e,t){let s=window[E(n)];return s?[await s[e]?.(...t)??null]:null}function _(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function H(){let{width:n,height:e}=visualViewport;return[scrollX,scrollY,n,e,devicePixelRatio]}function F(n,e){return scrollTo({left:n,top:e,
behavior:"instant"}),[scrollX,scrollY]}var y=Symbol.for("tarsier alert");function N(n,e=window){try{let t=e.alert[y]??e.alert;e.alert=n?Object.assign(()=>{},{[y]:t}):
t}catch{}for(let t=0;t<e.length;t++)N(n,e[t])}return A(I);})();
return exported;
})
