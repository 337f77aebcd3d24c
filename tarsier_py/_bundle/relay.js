(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var o=Object.defineProperty;var u=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var e=Object.prototype.hasOwnProperty;var g=(r,n)=>{for(var i in n)o(r,i,{get:n[i],enumerable:!0})},h=(r,n,i,s)=>{if(n&&typeof n=="object"||typeof n=="function")for(let t of c(n))!e.call(r,t)&&t!==i&&
o(r,t,{get:()=>n[t],enumerable:!(s=u(n,t))||s.enumerable});return r};var k=r=>h(o({},"__esModule",{value:!0}),r);var a={};g(a,{callOnThis:()=>w});function w(r,...n){return this[r]?.(...n)}return k(a);})();
return exported;
})
