(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
"use strict";var exported=(()=>{var T=Object.defineProperty;var Y=Object.getOwnPropertyDescriptor;var V=Object.getOwnPropertyNames;var Q=Object.prototype.hasOwnProperty;var X=(e,t)=>{for(var r in t)T(e,r,{get:t[r],enumerable:!0})},$=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let n of V(t))!Q.call(e,n)&&n!==r&&
T(e,n,{get:()=>t[n],enumerable:!(o=Y(t,n))||o.enumerable});return e};var J=e=>$(T({},"__esModule",{value:!0}),e);var pe={};X(pe,{traceCanvases:()=>z});var v=new Map,m;function A(e){let t=v.get(e);return t||(v.size>2e3&&v.clear(),t=Z(e),v.set(e,t)),t}function Z(e){if(e.startsWith("rgb")){let[i=0,s=0,a=0,l=1]=e.
match(/[\d.]+/g)?.map(Number)??[];return[i,s,a,l]}if(m??=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0})??void 0,!m)return[0,0,0,1];m.clearRect(
0,0,1,1),m.fillStyle=e,m.fillRect(0,0,1,1);let[t=0,r=0,o=0,n=0]=m.getImageData(0,0,1,1).data;return[t,r,o,n/255]}var C={left:-1/0,top:-1/0,right:1/0,bottom:1/0};var ee=e=>e.right-e.left,te=e=>e.bottom-e.top,re=e=>e.right<=e.left||e.bottom<=e.top,b=e=>re(e)?0:ee(e)*te(e),h=e=>[(e.left+e.right)/2,(e.top+e.bottom)/2];function g(e,t){
return{left:Math.max(e.left,t.left),top:Math.max(e.top,t.top),right:Math.min(e.right,t.right),bottom:Math.min(e.bottom,t.bottom)}}function B(e,t){return{left:Math.
min(e.left,t.left),top:Math.min(e.top,t.top),right:Math.max(e.right,t.right),bottom:Math.max(e.bottom,t.bottom)}}function D(e,t,r=1){return t.left>=e.left-r&&t.top>=e.top-r&&t.right<=e.right+r&&t.bottom<=e.bottom+r}function E(e,[t,r]){return t>=e.left&&t<e.right&&r>=e.top&&
r<e.bottom}function u(e,t,r,o,n){let i=[0,e.a*o,e.c*n,e.a*o+e.c*n],s=[0,e.b*o,e.d*n,e.b*o+e.d*n],[a,l]=[e.a*t+e.c*r+e.e,e.b*t+e.d*r+e.f];return{left:a+Math.min(...i),top:l+
Math.min(...s),right:a+Math.max(...i),bottom:l+Math.max(...s)}}var[O,L]=["tarsier-canvas-question","tarsier-canvas-answer"];var N=2e4,_=.3,x=class{constructor(){this.words=[];this.clips=[C];this.path=null;this.hasGround=!1}get clip(){return this.clips.at(-1)}write(t,r){let o=g(r,this.
clip),n=o.bottom-o.top>(r.bottom-r.top)/2;if(!t.trim()||!b(o)||!(n||b(o)>_*b(r)))return;let i=s=>s.text===t&&D(s.box,o,4);this.words.slice(-4).some(i)||this.words.
push({text:t,box:o})>N&&this.words.splice(0,N/2)}erase(t,r=()=>!0){let o=g(t,this.clip),n=({box:i})=>E(o,h(i))&&b(g(i,o))>(1-_)*b(i)&&r(h(i));this.words.some(n)&&
(this.words=this.words.filter(i=>!n(i)))}};var ne=300,[H,I]=[.9,.05],f=new WeakMap;function oe(e){let t=f.get(e);return t||(t=new x,f.set(e,t),e.addEventListener(O,()=>{let r=f.get(e)?.words.map(({text:o,
box:n})=>[o,n.left,n.top,n.right,n.bottom]);e.dispatchEvent(new CustomEvent(L,{detail:JSON.stringify(r)}))}),t)}var j=(e,t)=>e.globalAlpha*(typeof t=="string"&&
t[0]!=="#"?A(t)[3]:1),G=e=>j(e,e.fillStyle)>=H&&/^(source-over|copy|destination-out)$/.test(e.globalCompositeOperation);function F(e){return(t,r,o,n,i,s)=>{if(j(
t,t[e])<I)return;let a=t.measureText(o),l=s!==void 0&&s<a.width?s/a.width:1,[p,R]=[a.actualBoundingBoxLeft*l,a.actualBoundingBoxRight*l],[d,W]=[a.fontBoundingBoxAscent,
a.fontBoundingBoxDescent];r.write(String(o),u(t.getTransform(),n-p,i-d,p+R,d+W))}}function w(e,t,r,o,n=0,i=0){let s=u(e.getTransform(),r,o,n,i);t.path=t.path?B(
t.path,s):s}var y=e=>(t,r,...o)=>{for(let n=0;n<2*e;n+=2)w(t,r,o[n],o[n+1])};function ie(e,t,...r){let o=r[0]instanceof Path2D,n=o?t.words.length<=ne&&C:t.path;
!n||!t.words.length||!G(e)||t.erase(n,([i,s])=>o?e.isPointInPath(r[0],i,s):e.isPointInPath(i,s))}function se(e,t,r,...o){let n=f.get(r),i=o.length===8,[s=0,a=0,
l=r.width,p=r.height]=i?o:[],[R=0,d=0,W=l,M=p]=i?o.slice(4):o,P=e.getTransform(),U={left:s,top:a,right:s+l,bottom:a+p},q=n?.words.filter(({box:S})=>E(U,h(S)))??
[];(n===t||n?.hasGround&&e.globalAlpha>=H)&&t.erase(u(P,R,d,W,M));let K=P.translate(R,d).scale(W/l,M/p).translate(-s,-a);for(let{text:S,box:c}of e.globalAlpha>=
I?q:[])t.write(S,u(K,c.left,c.top,c.right-c.left,c.bottom-c.top))}function k(e){f.has(e)&&f.set(e,new x)}var ae={fillText:F("fillStyle"),strokeText:F("strokeSty\
le"),clearRect:(e,t,r,o,n,i)=>t.erase(u(e.getTransform(),r,o,n,i)),fillRect:(e,t,r,o,n,i)=>{if(!G(e))return;let s=u(e.getTransform(),r,o,n,i);t.hasGround||=s.right-
s.left>=e.canvas.width&&s.bottom-s.top>=e.canvas.height,t.erase(s)},putImageData:(e,t,{width:r,height:o},n,i)=>t.erase({left:n,top:i,right:n+r,bottom:i+o}),reset:e=>k(
e.canvas),save:(e,t)=>{t.clips.push(t.clip)},restore:(e,t)=>{t.clips.length>1&&t.clips.pop()},clip:(e,t,r)=>{t.path&&!(r instanceof Path2D)&&t.clips.splice(-1,1,
g(t.clip,t.path))},beginPath:(e,t)=>{t.path=null},rect:w,roundRect:w,arc:(e,t,r,o,n)=>w(e,t,r-n,o-n,2*n,2*n),ellipse:(e,t,r,o,n,i)=>{let s=Math.max(n,i);w(e,t,r-
s,o-s,2*s,2*s)},moveTo:y(1),lineTo:y(1),arcTo:y(2),quadraticCurveTo:y(2),bezierCurveTo:y(3),fill:ie,drawImage:se};function z(){let e=Symbol.for(O);if(!(e in HTMLCanvasElement)){
Object.defineProperty(HTMLCanvasElement,e,{});for(let{prototype:t}of[CanvasRenderingContext2D,OffscreenCanvasRenderingContext2D])for(let[r,o]of Object.entries(ae))
le(t,r,o);for(let{prototype:t}of[HTMLCanvasElement,OffscreenCanvas])for(let r of["width","height"])ue(t,r);HTMLCanvasElement.prototype.setAttribute=function(t,r){
Element.prototype.setAttribute.call(this,t,r),(t==="width"||t==="height")&&k(this)}}}function le(e,t,r){let o=e[t];o&&(e[t]=function(...n){let i=o.apply(this,n);
try{r(this,oe(this.canvas),...n)}catch{}return i})}function ue(e,t){let r=Object.getOwnPropertyDescriptor(e,t);Object.defineProperty(e,t,{...r,set(o){r?.set?.call(
this,o),k(this)}})}return J(pe);})();
return exported;
})
