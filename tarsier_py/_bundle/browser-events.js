(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var g=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var P=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var k=(t,e)=>{for(var n in e)g(t,n,{get:e[n],enumerable:!0})},I=(t,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of P(e))!F.call(t,o)&&o!==n&&
g(t,o,{get:()=>e[o],enumerable:!(r=A(e,o))||r.enumerable});return t};var W=t=>I(g({},"__esModule",{value:!0}),t);var Q={};k(Q,{settings:()=>X,watch:()=>U});function l(t,e){let n=Object.getOwnPropertyDescriptor(t,e)?.get;return Function.prototype.call.bind(n)}var et=l(Node.prototype,"nodeType"),ot=l(Node.prototype,"\
firstChild"),nt=l(Node.prototype,"nextSibling"),rt=l(Node.prototype,"previousSibling"),it=l(Node.prototype,"parentNode"),st=l(Node.prototype,"isConnected"),H=l(
Node.prototype,"textContent"),_=l(Node.prototype,"ownerDocument"),B=l(Element.prototype,"localName"),lt=l(Element.prototype,"namespaceURI"),at=l(Element.prototype,
"firstElementChild"),ct=l(Element.prototype,"nextElementSibling"),pt=l(Element.prototype,"previousElementSibling"),ut=l(Element.prototype,"shadowRoot"),dt=l(Document.
prototype,"documentElement"),mt=l(Document.prototype,"body"),ft=l(Document.prototype,"title"),gt=l(Document.prototype,"URL"),K=l(Document.prototype,"defaultView"),
Et=l(Document.prototype,"scrollingElement"),wt=l(Element.prototype,"assignedSlot");var xt=Element.prototype;var[R,v]=["tarsier-ask","tarsier-tell"];var T=t=>t.innerText??"";var q=[[20,["MessagePort.postMessage"]],[100,["fetch","XMLHttpRequest.send"]],[400,["WebSocket.send","RTCDataChannel.send","Worker.postMessage","ServiceWorker.p\
ostMessage","BroadcastChannel.postMessage","IDBFactory.open","IDBDatabase.transaction","CacheStorage.open","FileReader.readAsText","FileReader.readAsDataURL","F\
ileReader.readAsArrayBuffer","Blob.text","Blob.arrayBuffer","HTMLCanvasElement.toBlob","Geolocation.getCurrentPosition","Scheduler.postTask","requestIdleCallbac\
k","open","HTMLElement.click","HTMLFormElement.submit","History.back","History.go","Document.startViewTransition","Clipboard.write","Clipboard.writeText","Clipb\
oard.readText","AbortSignal.timeout","StorageManager.getDirectory","FileSystemFileHandle.createWritable","Cache.put","SubtleCrypto.deriveBits","SubtleCrypto.der\
iveKey","SubtleCrypto.generateKey","createImageBitmap","HTMLMediaElement.play","AudioScheduledSourceNode.start","AudioBufferSourceNode.start","SVGAnimationEleme\
nt.beginElement","HTMLImageElement.decode","FontFace.load","LockManager.request"]]],d=new Map,x=new Set,f=new Map,G=300,[M,y]=[0,0],u=!1;function O(){E("setTime\
out",1),E("setInterval",1),E("requestAnimationFrame",-1);for(let t of["clearTimeout","clearInterval"])w(t,e=>d.delete(Number(e))||f.delete(Number(e)));w("cancel\
AnimationFrame",t=>d.delete(-Number(t)));for(let[t,e]of q)for(let n of e)w(n,()=>S(t));for(let t of["pointerup","keyup","input"])addEventListener(t,()=>f.forEach(
e=>{S(e)}),!0);addEventListener(R,t=>{if(u=t.detail,!u)for(let o of d.keys())(o<0||x.delete(o))&&d.delete(o);let e=performance.now(),n=[...d.values()].reduce((o,s)=>Math.
min(o,s),y>e?e:e+1e6),r={started:M,nextMs:Math.max(1,n-e)};dispatchEvent(new CustomEvent(v,{detail:JSON.stringify(r)}))})}function S(t){u&&(y=Math.max(y,performance.
now()+t))}function E(t,e){N(t,(n,r,o)=>{let[s,i,...a]=o;if(typeof s!="function")return Reflect.apply(n,r,o);let p=()=>d.set(m,performance.now()+(e>0&&Number(i)||
0));function c(...C){let[L,h]=[u,d.delete(m)];t==="setTimeout"&&f.delete(m),h&&x.has(m)&&p(),u&&=h;try{return Reflect.apply(s,this,C)}finally{u=L}}let b=Reflect.
apply(n,r,[c,i,...a]),m=e*Number(b);return M++,u?p():Number(i)<=G&&f.set(m,Number(i)),u&&t==="setInterval"&&x.add(m),b})}function w(t,e){N(t,(n,r,o)=>(e(o[0]),Reflect.
apply(n,r,o)))}function N(t,e){let[n="",r]=t.split("."),o=window,s=r?[o[n]?.prototype,o[n]].find(a=>a&&r in a):o,i=s?.[r??n];typeof i=="function"&&(s[r??n]=new Proxy(
i,{apply:e}))}var D=5e3;function U(t){let e=async(n,r="",o="")=>{let s=window[t];return!!await s?.(n,r.slice(0,D),o.slice(0,D)).catch(()=>!1)};j(e),z(e),Z(e),O()}function X(){
return{width:innerWidth,height:innerHeight,scale:devicePixelRatio,locale:navigator.language,timezone:Intl.DateTimeFormat().resolvedOptions().timeZone,userAgent:navigator.
userAgent,hasTouch:navigator.maxTouchPoints>0,isMobile:"orientation"in window||navigator.maxTouchPoints>0&&/Mobi|Android/.test(navigator.userAgent)}}function j(t){
window.print=new Proxy(window.print,{apply(e){t("print").then(n=>{if(!n)return e.call(window);for(let r of["beforeprint","afterprint"])dispatchEvent(new Event(r))})}})}
function z(t){for(let r of["copy","cut"])addEventListener(r,o=>{if(!o.isTrusted)return;let s=J(),i="",a=()=>{i=o.clipboardData?.getData("text/plain")??""},p=new AbortController;
for(let c of o.composedPath())c.addEventListener(r,a,{signal:p.signal});setTimeout(()=>{p.abort();let c=o.defaultPrevented?i:s;c&&t("copy",c)})},!0);if(!window.
Clipboard)return;let{prototype:e}=Clipboard,n=(r,o)=>{e[r]=new Proxy(e[r],{async apply(s,i,[a]){let p=o(a).catch(()=>"");try{await Reflect.apply(s,i,[a])}catch(c){
if(c.name==="NotAllowedError"&&Y(await p))return;throw c}p.then(c=>t("copy",c))}})};n("writeText",async r=>String(r)),n("write",async([r])=>(await r?.getType("t\
ext/plain"))?.text()??"")}function J(){let t=document.activeElement;for(;t?.shadowRoot?.activeElement;)t=t.shadowRoot.activeElement;let{type:e,value:n,selectionStart:r,
selectionEnd:o}=t??{};return e==="password"?"":n?.slice?.(r??0,o??0)||String(getSelection()??"")}function Y(t){let{featurePolicy:e}=document;if(!t||e?.allowsFeature(
"clipboard-write")===!1)return!1;let n=o=>{o.clipboardData?.setData("text/plain",t),o.preventDefault()};addEventListener("copy",n,!0);let r=document.execCommand(
"copy");return removeEventListener("copy",n,!0),r}function Z(t){let e=!1,n=s=>{let i=s.target;!s.isTrusted||e||setTimeout(()=>{if(s.defaultPrevented||!i.validationMessage||
!i.matches(":focus"))return;let a=i.labels?.[0]&&T(i.labels[0]).split(`
`)[0]||i.ariaLabel||i.placeholder;t("invalid",i.validationMessage,a??"")})},r=()=>{e=!0,setTimeout(()=>{e=!1})},o=s=>{e=!1;for(let i of s.composedPath())i instanceof
ShadowRoot&&i.addEventListener("invalid",n,!0)};addEventListener("invalid",n,!0),addEventListener("input",r,!0);for(let s of["click","keydown"])addEventListener(
s,o,!0)}return W(Q);})();
return exported;
})
