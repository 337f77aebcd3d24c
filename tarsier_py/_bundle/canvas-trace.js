(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";var exported=(()=>{var O=Object.defineProperty;var K=Object.getOwnPropertyDescriptor;var Q=Object.getOwnPropertyNames;var V=Object.prototype.hasOwnProperty;var X=(e,t)=>{for(var n in t)O(e,n,{get:t[n],enumerable:!0})},$=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Q(t))!V.call(e,r)&&r!==n&&
O(e,r,{get:()=>t[r],enumerable:!(o=K(t,r))||o.enumerable});return e};var J=e=>$(O({},"__esModule",{value:!0}),e);var ce={};X(ce,{traceCanvases:()=>U});var C=new Map,m;function B(e){let t=C.get(e);return t||(C.size>2e3&&C.clear(),t=Z(e),C.set(e,t)),t}function Z(e){if(e.startsWith("rgb")){let[i=0,s=0,a=0,l=1]=e.
match(/[\d.]+/g)?.map(Number)??[];return[i,s,a,l]}if(m??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!m)return[0,0,0,1];m.clearRect(
0,0,1,1),m.fillStyle=e,m.fillRect(0,0,1,1);let[t=0,n=0,o=0,r=0]=m.getImageData(0,0,1,1).data;return[t,n,o,r/255]}var E={left:-1/0,top:-1/0,right:1/0,bottom:1/0};var ee=e=>e.right-e.left,te=e=>e.bottom-e.top,ne=e=>e.right<=e.left||e.bottom<=e.top,b=e=>ne(e)?0:ee(e)*te(e),h=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function f(e,t){
return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function P(e,t){return{left:Math.
min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function D(e,t,n=1){return t.left>=e.left-n&&t.top>=e.top-n&&t.right<=e.right+n&&t.bottom<=e.bottom+n}function v(e,[t,n]){return t>=e.left&&t<e.right&&n>=e.top&&
n<e.bottom}function u(e,t,n,o,r){let i=[0,e.a*o,e.c*r,e.a*o+e.c*r],s=[0,e.b*o,e.d*r,e.b*o+e.d*r],[a,l]=[e.a*t+e.c*n+e.e,e.b*t+e.d*n+e.f];return{left:a+Math.min(...i),top:l+
Math.min(...s),right:a+Math.max(...i),bottom:l+Math.max(...s)}}var[T,N]=["tarsier-canvas-question","tarsier-canvas-answer"];var _=2e4,L=.3,x=class{constructor(){this.words=[];this.clips=[E];this.path=null;this.hasGround=!1}get clip(){return this.clips.at(-1)}write(t,n){let o=f(n,this.
clip),r=o.bottom-o.top>(n.bottom-n.top)/2;if(!t.trim()||!b(o)||!(r||b(o)>L*b(n)))return;let i=s=>s.text===t&&D(s.box,o,4);this.words.slice(-4).some(i)||this.words.
push({text:t,box:o})>_&&this.words.splice(0,_/2)}erase(t,n=()=>!0){let o=f(t,this.clip),r=({box:i})=>v(o,h(i))&&b(f(i,o))>(1-L)*b(i)&&n(h(i));this.words.some(r)&&
(this.words=this.words.filter(i=>!r(i)))}};var re=300,[I,F]=[.9,.05],g=new WeakMap;function oe(e){let t=g.get(e);return t||(t=new x,g.set(e,t),e.addEventListener(T,()=>{let n=g.get(e)?.words.map(({text:o,
box:r})=>[o,r.left,r.top,r.right,r.bottom]);e.dispatchEvent(new CustomEvent(N,{detail:JSON.stringify(n)}))}),t)}var j=(e,t)=>e.globalAlpha*(typeof t=="string"&&
t[0]!=="#"?B(t)[3]:1),G=e=>j(e,e.fillStyle)>=I&&/^(source-over|copy|destination-out)$/.test(e.globalCompositeOperation);function H(e){return(t,n,o,r,i,s)=>{if(j(
t,t[e])<F)return;let a=t.measureText(o),l=s!==void 0&&s<a.width?s/a.width:1,[c,y]=[a.actualBoundingBoxLeft*l,a.actualBoundingBoxRight*l],[d,W]=[a.fontBoundingBoxAscent,
a.fontBoundingBoxDescent];n.write(String(o),u(t.getTransform(),r-c,i-d,c+y,d+W))}}function R(e,t,n,o,r=0,i=0){let s=u(e.getTransform(),n,o,r,i);t.path=t.path?P(
t.path,s):s}var w=e=>(t,n,...o)=>{for(let r=0;r<2*e;r+=2)R(t,n,o[r],o[r+1])};function ie(e,t,...n){let o=n[0]instanceof Path2D,r=o?t.words.length<=re&&E:t.path;
!r||!t.words.length||!G(e)||t.erase(r,([i,s])=>o?e.isPointInPath(n[0],i,s):e.isPointInPath(i,s))}function se(e,t,n,...o){let r=g.get(n),i=o.length===8,[s=0,a=0,
l=n.width,c=n.height]=i?o:[],[y=0,d=0,W=l,k=c]=i?o.slice(4):o,A=e.getTransform(),q={left:s,top:a,right:s+l,bottom:a+c},z=r?.words.filter(({box:S})=>v(q,h(S)))??
[];(r===t||r?.hasGround&&e.globalAlpha>=I)&&t.erase(u(A,y,d,W,k));let Y=A.translate(y,d).scale(W/l,k/c).translate(-s,-a);for(let{text:S,box:p}of e.globalAlpha>=
F?z:[])t.write(S,u(Y,p.left,p.top,p.right-p.left,p.bottom-p.top))}function M(e){g.has(e)&&g.set(e,new x)}var ae={fillText:H("fillStyle"),strokeText:H("strokeSty\
le"),clearRect:(e,t,n,o,r,i)=>t.erase(u(e.getTransform(),n,o,r,i)),fillRect:(e,t,n,o,r,i)=>{if(!G(e))return;let s=u(e.getTransform(),n,o,r,i);t.hasGround||=s.right-
s.left>=e.canvas.width&&s.bottom-s.top>=e.canvas.height,t.erase(s)},putImageData:(e,t,{width:n,height:o},r,i)=>t.erase({left:r,top:i,right:r+n,bottom:i+o}),reset:e=>M(
e.canvas),save:(e,t)=>{t.clips.push(t.clip)},restore:(e,t)=>{t.clips.length>1&&t.clips.pop()},clip:(e,t,n)=>{t.path&&!(n instanceof Path2D)&&t.clips.splice(-1,1,
f(t.clip,t.path))},beginPath:(e,t)=>{t.path=null},rect:R,roundRect:R,arc:(e,t,n,o,r)=>R(e,t,n-r,o-r,2*r,2*r),ellipse:(e,t,n,o,r,i)=>{let s=Math.max(r,i);R(e,t,n-
s,o-s,2*s,2*s)},moveTo:w(1),lineTo:w(1),arcTo:w(2),quadraticCurveTo:w(2),bezierCurveTo:w(3),fill:ie,drawImage:se};function U(){let e=Symbol.for(T);if(!(e in HTMLCanvasElement)){
Object.defineProperty(HTMLCanvasElement,e,{});for(let{prototype:t}of[CanvasRenderingContext2D,OffscreenCanvasRenderingContext2D])for(let[n,o]of Object.entries(ae))
le(t,n,o);for(let{prototype:t}of[HTMLCanvasElement,OffscreenCanvas])for(let n of["width","height"])ue(t,n);HTMLCanvasElement.prototype.setAttribute=function(t,n){
Element.prototype.setAttribute.call(this,t,n),(t==="width"||t==="height")&&M(this)}}}function le(e,t,n){let o=e[t];o&&(e[t]=function(...r){let i=o.apply(this,r);
try{n(this,oe(this.canvas),...r)}catch{}return i})}function ue(e,t){let n=Object.getOwnPropertyDescriptor(e,t);Object.defineProperty(e,t,{...n,set(o){n?.set?.call(
this,o),M(this)}})}return J(ce);})();
return exported;
})
