(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var l=Object.defineProperty;var E=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var W=Object.prototype.hasOwnProperty;var S=(t,n)=>{for(var e in n)l(t,e,{get:n[e],enumerable:!0})},O=(t,n,e,s)=>{if(n&&typeof n=="object"||typeof n=="function")for(let r of N(n))!W.call(t,r)&&r!==e&&
l(t,r,{get:()=>n[r],enumerable:!(s=E(n,r))||s.enumerable});return t};var D=t=>O(l({},"__esModule",{value:!0}),t);var L={};S(L,{addressOf:()=>w,callOnHandle:()=>C,callOnKept:()=>B,decoding:()=>M,elementWithAddress:()=>P,keep:()=>v});function o(t,n){let e=Object.getOwnPropertyDescriptor(t,n)?.get;return Function.prototype.call.bind(e)}var a=o(Node.prototype,"nodeType"),p=o(Node.prototype,"fi\
rstChild"),c=o(Node.prototype,"nextSibling"),H=o(Node.prototype,"previousSibling"),u=o(Node.prototype,"parentNode"),F=o(Node.prototype,"isConnected"),I=o(Node.prototype,
"textContent"),R=o(Node.prototype,"ownerDocument"),k=o(Element.prototype,"localName"),A=o(Element.prototype,"namespaceURI"),G=o(Element.prototype,"firstElementC\
hild"),K=o(Element.prototype,"nextElementSibling"),$=o(Element.prototype,"previousElementSibling"),T=o(Element.prototype,"shadowRoot"),j=o(Document.prototype,"d\
ocumentElement"),U=o(Document.prototype,"body"),z=o(Document.prototype,"title"),q=o(Document.prototype,"URL"),V=o(Document.prototype,"defaultView"),X=o(Document.
prototype,"scrollingElement"),Q=o(Element.prototype,"assignedSlot"),m=1;var g=11;var Y=Element.prototype;var b=new WeakMap;function x(t){return T(t)??b.get(t)??null}function h(t,n){let e=t;for(let s of n){if(!e)break;if(s===-1)e=x(e);else{e=p(e);for(let r=0;e&&r<s;r++)e=c(e)}}return e&&a(e)===m?e:null}function w(t){let n=[],
e=t;for(let r=u(e);r;r=u(e)){let d=0;for(let i=p(r);i&&i!==e;i=c(i))d++;n[n.length]=d,e=r,a(r)===g&&(n[n.length]=-1,e=r.host)}let s=[];for(let r=n.length;r--;)s[s.
length]=n[r];return s}function C(t,[n,e]){return t[n]?.(...e)}function P(t){return h(document,t)}var y=t=>Symbol.for(`tarsier ${t}`);function v(t,n){Object.defineProperty(window,y(t),
{value:n})}async function B(t,n,e){let s=window[y(t)];return s?[await s[n]?.(...e)??null]:null}function M(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}return D(L);})();
return exported;
})
