(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var a=Object.defineProperty;var R=Object.getOwnPropertyDescriptor;var A=Object.getOwnPropertyNames;var D=Object.prototype.hasOwnProperty;var v=(e,t)=>{for(var n in t)a(e,n,{get:t[n],enumerable:!0})},C=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of A(t))!D.call(e,o)&&o!==n&&
a(e,o,{get:()=>t[o],enumerable:!(s=R(t,o))||s.enumerable});return e};var F=e=>C(a({},"__esModule",{value:!0}),e);var z={};v(z,{addressOf:()=>w,callOnHandle:()=>I,callOnKept:()=>j,closeFilePicker:()=>W,decoding:()=>G,elementWithAddress:()=>V,keep:()=>H,kept:()=>O,muteAlerts:()=>T,
pickerTakesMany:()=>k,replaceFilePicker:()=>E,scrollToPoint:()=>$,viewportMeasures:()=>U});function r(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var c=r(Node.prototype,"nodeType"),u=r(Node.prototype,"fi\
rstChild"),p=r(Node.prototype,"nextSibling"),Y=r(Node.prototype,"previousSibling"),d=r(Node.prototype,"parentNode"),Q=r(Node.prototype,"isConnected"),J=r(Node.prototype,
"textContent"),M=r(Node.prototype,"ownerDocument"),B=r(Element.prototype,"localName"),L=r(Element.prototype,"namespaceURI"),Z=r(Element.prototype,"firstElementC\
hild"),ee=r(Element.prototype,"nextElementSibling"),te=r(Element.prototype,"previousElementSibling"),_=r(Element.prototype,"shadowRoot"),ne=r(Document.prototype,
"documentElement"),re=r(Document.prototype,"body"),oe=r(Document.prototype,"title"),se=r(Document.prototype,"URL"),ie=r(Document.prototype,"defaultView"),le=r(Document.
prototype,"scrollingElement"),ae=r(Element.prototype,"assignedSlot"),g=1;var b=11;var ce=Element.prototype;var f=new WeakMap;function x(e){return _(e)??f.get(e)??null}function h(e,t){let n=e;for(let s of t){if(!n)break;if(s===-1)n=x(n);else{n=u(n);for(let o=0;n&&o<s;o++)n=p(n)}}return n&&c(n)===g?n:null}function w(e){let t=[],
n=e;for(let o=d(n);o;o=d(n)){let i=0;for(let l=u(o);l&&l!==n;l=p(l))i++;t[t.length]=i,n=o,c(o)===b&&(t[t.length]=-1,n=o.host)}let s=[];for(let o=t.length;o--;)s[s.
length]=t[o];return s}var K=([e,t,n])=>new File([Uint8Array.from(atob(n),s=>s.charCodeAt(0))],e,{type:t});function E(){let e=window,t=e.showOpenFilePicker,n={restore:()=>t&&Object.assign(
e,{showOpenFilePicker:t})},s=async()=>"granted",o=i=>({kind:"file",name:i.name,getFile:async()=>i,queryPermission:s,requestPermission:s});return t&&(e.showOpenFilePicker=
i=>new Promise((l,P)=>{n.takesMany=!!i?.multiple,n.answer=m=>m.length?l(m.map(K).map(o)):P(new DOMException("","AbortError"))})),n}var k=e=>e.takesMany??null;function W(e,t){
e.restore(),e.answer?.(t)}function I(e,[t,n]){return e[t]?.(...n)}function V(e){return h(document,e)}var S=e=>Symbol.for(`tarsier ${e}`),O=e=>window[S(e)];function H(e,t){Object.defineProperty(
window,S(e),{value:t})}async function j(e,t,n){let s=O(e);return s?[await s[t]?.(...n)??null]:null}function G(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function U(){let{width:e,height:t}=visualViewport;return[scrollX,scrollY,e,t,devicePixelRatio]}function $(e,t){return scrollTo({left:e,top:t,
behavior:"instant"}),[scrollX,scrollY]}var N=Symbol.for("tarsier alert");function T(e,t=window){try{let n=t.alert[N]??t.alert;t.alert=e?Object.assign(()=>{},{[N]:n}):
n}catch{}for(let n=0;n<t.length;n++)T(e,t[n])}return F(z);})();
return exported;
})
