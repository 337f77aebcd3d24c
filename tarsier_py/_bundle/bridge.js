(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var u=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var O=(t,n)=>{for(var e in n)u(t,e,{get:n[e],enumerable:!0})},D=(t,n,e,s)=>{if(n&&typeof n=="object"||typeof n=="function")for(let r of w(n))!N.call(t,r)&&r!==e&&
u(t,r,{get:()=>n[r],enumerable:!(s=y(n,r))||s.enumerable});return t};var R=t=>D(u({},"__esModule",{value:!0}),t);var _={};O(_,{addressOf:()=>C,callOnHandle:()=>k,callOnKept:()=>M,elementAt:()=>P,keep:()=>B});function o(t,n){let e=Object.getOwnPropertyDescriptor(t,n)?.get;return s=>e.call(s)}var i=o(Node.prototype,"nodeType"),a=o(Node.prototype,"firstChild"),p=o(Node.
prototype,"nextSibling"),c=o(Node.prototype,"parentNode"),L=o(Node.prototype,"isConnected"),H=o(Node.prototype,"baseURI"),F=o(Node.prototype,"textContent"),S=o(
Node.prototype,"ownerDocument"),A=o(Element.prototype,"localName"),T=o(Element.prototype,"namespaceURI"),$=o(Element.prototype,"firstElementChild"),G=o(Element.
prototype,"nextElementSibling"),K=o(Element.prototype,"previousElementSibling"),W=o(Element.prototype,"shadowRoot"),I=o(Document.prototype,"documentElement"),U=o(
Document.prototype,"body"),z=o(Document.prototype,"title"),j=o(Document.prototype,"URL"),q=o(Document.prototype,"defaultView"),V=o(Document.prototype,"scrolling\
Element"),X=o(Element.prototype,"assignedSlot"),g=1;var d=11;var Y=Element.prototype;var f=new WeakMap;function E(t){return W(t)??f.get(t)??null}function b(t,n){let e=t;for(let s of n){if(!e)break;if(s===-1)e=E(e);else{e=a(e);for(let r=0;e&&r<s;r++)e=p(e)}}return e&&i(e)===g?e:null}function C(t){let n=[],e=t;for(let r=c(e);r;r=c(e)){let x=0;for(let l=a(r);l&&l!==e;l=p(l))x++;n[n.length]=x,e=r,i(r)===d&&(n[n.length]=-1,e=r.host)}let s=[];for(let r=n.
length;r--;)s[s.length]=n[r];return s}function k(t,[n,e]){return t[n]?.(...e)}function P(t){return b(document,t)}var h=t=>Symbol.for(`tarsier ${t}`);function B(t,n){
Object.defineProperty(window,h(t),{value:n})}async function M(t,n,e){let s=window[h(t)];return s?[await s[n]?.(...e)??null]:null}return R(_);})();
return exported;
})
