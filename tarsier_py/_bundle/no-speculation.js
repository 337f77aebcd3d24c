(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var s=Object.defineProperty;var n=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var u=Object.prototype.hasOwnProperty;var l=(t,e)=>{for(var o in e)s(t,o,{get:e[o],enumerable:!0})},m=(t,e,o,i)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of c(e))!u.call(t,r)&&r!==o&&
s(t,r,{get:()=>e[r],enumerable:!(i=n(e,r))||i.enumerable});return t};var p=t=>m(s({},"__esModule",{value:!0}),t);var d={};l(d,{removeSpeculationRules:()=>a});function a(){let t=document.getElementsByTagName("script");new MutationObserver(()=>{for(let e=t.length;e--;){let o=t[e];
o?.type.trim().toLowerCase()==="speculationrules"&&o.remove()}}).observe(document,{subtree:!0,childList:!0})}return p(d);})();
return exported;
})
