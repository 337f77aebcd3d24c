(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var a=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var P=Object.getOwnPropertyNames;var D=Object.prototype.hasOwnProperty;var C=(e,t)=>{for(var n in t)a(e,n,{get:t[n],enumerable:!0})},v=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of P(t))!D.call(e,o)&&o!==n&&
a(e,o,{get:()=>t[o],enumerable:!(s=A(t,o))||s.enumerable});return e};var F=e=>v(a({},"__esModule",{value:!0}),e);var X={};C(X,{addressOf:()=>w,callOnHandle:()=>j,callOnKept:()=>V,closeFilePicker:()=>N,decoding:()=>$,elementWithAddress:()=>G,keep:()=>U,kept:()=>O,muteAlerts:()=>T,
pickerTakesMany:()=>k,replaceFilePicker:()=>E,scrollToPoint:()=>q,viewportMeasures:()=>z});function r(e,t){let n=Object.getOwnPropertyDescriptor(e,t)?.get;return Function.prototype.call.bind(n)}var c=r(Node.prototype,"nodeType"),p=r(Node.prototype,"fi\
rstChild"),u=r(Node.prototype,"nextSibling"),Q=r(Node.prototype,"previousSibling"),d=r(Node.prototype,"parentNode"),J=r(Node.prototype,"isConnected"),Z=r(Node.prototype,
"textContent"),M=r(Node.prototype,"ownerDocument"),B=r(Element.prototype,"localName"),L=r(Element.prototype,"namespaceURI"),_=r(Element.prototype,"firstElementC\
hild"),H=r(Element.prototype,"nextElementSibling"),ee=r(Element.prototype,"previousElementSibling"),I=r(Element.prototype,"shadowRoot"),te=r(Document.prototype,
"documentElement"),ne=r(Document.prototype,"body"),re=r(Document.prototype,"title"),oe=r(Document.prototype,"URL"),se=r(Document.prototype,"defaultView"),ie=r(Document.
prototype,"scrollingElement"),le=r(Element.prototype,"assignedSlot"),g=1;var b=11;var ae=Element.prototype;var x=new WeakMap;function f(e){return I(e)??x.get(e)??null}function h(e,t){let n=e;for(let s of t){if(!n)break;if(s===-1)n=f(n);else{n=p(n);for(let o=0;n&&o<s;o++)n=u(n)}}return n&&c(n)===g?n:null}function w(e){let t=[],
n=e;for(let o=d(n);o;o=d(n)){let i=0;for(let l=p(o);l&&l!==n;l=u(l))i++;t[t.length]=i,n=o,c(o)===b&&(t[t.length]=-1,n=o.host)}let s=[];for(let o=t.length;o--;)s[s.
length]=t[o];return s}var K=([e,t,n])=>new File([Uint8Array.from(atob(n),s=>s.charCodeAt(0))],e,{type:t});function E(){let e=window,t=e.showOpenFilePicker,n={restore:()=>t&&Object.assign(
e,{showOpenFilePicker:t})},s=async()=>"granted",o=i=>({kind:"file",name:i.name,getFile:async()=>i,queryPermission:s,requestPermission:s});return t&&(e.showOpenFilePicker=
i=>new Promise((l,R)=>{n.takesMany=!!i?.multiple,n.answer=m=>m.length?l(m.map(K).map(o)):R(new DOMException("","AbortError"))})),n}var k=e=>e.takesMany??null;function N(e,t){
e.restore(),e.answer?.(t)}function j(e,[t,n]){return e[t]?.(...n)}function G(e){return h(document,e)}var S=e=>Symbol.for(`tarsier ${e}`),O=e=>window[S(e)];function U(e,t){Object.defineProperty(
window,S(e),{value:t})}async function V(e,t,n){let s=O(e);return s?[await s[t]?.(...n)??null]:null}function $(){return[document.characterSet,/\ufffd/.test(document.
body?.innerText??"")]}function z(){let{width:e,height:t}=visualViewport;return[scrollX,scrollY,e,t,devicePixelRatio]}function q(e,t){return scrollTo({left:e,top:t,
behavior:"instant"}),[scrollX,scrollY]}var W=Symbol.for("tarsier alert");function T(e,t=window){try{let n=t.alert[W]??t.alert;t.alert=e?Object.assign(()=>{},{[W]:n}):
n}catch{}for(let n=0;n<t.length;n++)T(e,t[n])}return F(X);})();
return exported;
})
