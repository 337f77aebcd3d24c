(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var l=Object.defineProperty;var E=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var W=Object.prototype.hasOwnProperty;var S=(e,t)=>{for(var n in t)l(e,n,{get:t[n],enumerable:!0})},O=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of N(t))!W.call(e,r)&&r!==n&&
l(e,r,{get:()=>t[r],enumerable:!(s=E(t,r))||s.enumerable});return e};var R=e=>O(l({},"__esModule",{value:!0}),e);var H={};S(H,{addressOf:()=>w,callOnHandle:()=>C,callOnKept:()=>B,decoding:()=>M,elementWithAddress:()=>v,keep:()=>P,scrollToPoint:()=>_,viewportMeasures:()=>L});function o(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var a=o(Node.prototype,"nodeType"),u=o(Node.prototype,"fi\
rstChild"),c=o(Node.prototype,"nextSibling"),I=o(Node.prototype,"previousSibling"),p=o(Node.prototype,"parentNode"),G=o(Node.prototype,"isConnected"),K=o(Node.prototype,
"textContent"),T=o(Node.prototype,"ownerDocument"),D=o(Element.prototype,"localName"),k=o(Element.prototype,"namespaceURI"),$=o(Element.prototype,"firstElementC\
hild"),j=o(Element.prototype,"nextElementSibling"),U=o(Element.prototype,"previousElementSibling"),A=o(Element.prototype,"shadowRoot"),V=o(Document.prototype,"d\
ocumentElement"),z=o(Document.prototype,"body"),q=o(Document.prototype,"title"),X=o(Document.prototype,"URL"),Y=o(Document.prototype,"defaultView"),Q=o(Document.
prototype,"scrollingElement"),J=o(Element.prototype,"assignedSlot"),m=1;var g=11;var Z=Element.prototype;var b=new WeakMap;function x(e){return A(e)??b.get(e)??null}function h(e,t){let n=e;for(let s of t){if(!n)break;if(s===-1)n=x(n);else{n=u(n);for(let r=0;n&&r<s;r++)n=c(n)}}return n&&a(n)===m?n:null}function w(e){let t=[],
n=e;for(let r=p(n);r;r=p(n)){let d=0;for(let i=u(r);i&&i!==n;i=c(i))d++;t[t.length]=d,n=r,a(r)===g&&(t[t.length]=-1,n=r.host)}let s=[];for(let r=t.length;r--;)s[s.
length]=t[r];return s}function C(e,[t,n]){return e[t]?.(...n)}function v(e){return h(document,e)}var y=e=>Symbol.for(`tarsier ${e}`);function P(e,t){Object.defineProperty(window,y(e),
{value:t})}async function B(e,t,n){let s=window[y(e)];return s?[await s[t]?.(...n)??null]:null}function M(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function L(){let{width:e,height:t}=visualViewport;return[scrollX,scrollY,e,t,devicePixelRatio]}function _(e,t){return scrollTo({left:e,top:t,
behavior:"instant"}),[scrollX,scrollY]}return R(H);})();
return exported;
})
