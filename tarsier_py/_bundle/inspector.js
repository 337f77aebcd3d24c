(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var a=Object.defineProperty;var l=Object.getOwnPropertyDescriptor;var i=Object.getOwnPropertyNames;var d=Object.prototype.hasOwnProperty;var c=(n,e)=>{for(var s in e)a(n,s,{get:e[s],enumerable:!0})},r=(n,e,s,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let t of i(e))!d.call(n,t)&&t!==s&&
a(n,t,{get:()=>e[t],enumerable:!(o=l(e,t))||o.enumerable});return n};var m=n=>r(a({},"__esModule",{value:!0}),n);var f={};c(f,{start:()=>u});function u(){let n=document.getElementById("details"),e=s=>{let o=s.target.closest("[data-tag]");if(o){for(let t of document.querySelectorAll(
".lit"))t.classList.remove("lit");for(let t of document.querySelectorAll(`[data-tag="${o.dataset.tag}"]`))t.classList.add("lit"),t.dataset.details&&(n.textContent=
t.dataset.details),t!==o&&t.scrollIntoView({block:"nearest",inline:"nearest"})}};document.addEventListener("mouseover",e),document.addEventListener("focusin",e)}return m(f);})();
return exported;
})
