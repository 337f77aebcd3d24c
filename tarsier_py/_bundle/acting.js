((reading) => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict"; if (reading.canAct) return;
var exported=(()=>{var gn=Object.create;var Q=Object.defineProperty;var bn=Object.getOwnPropertyDescriptor;var vn=Object.getOwnPropertyNames;var yn=Object.getPrototypeOf,wn=Object.prototype.hasOwnProperty;var kn=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(n){throw r=0,n}},xn=(e,r)=>{for(var n in r)Q(e,n,{get:r[n],enumerable:!0})},te=(e,r,n,l)=>{
if(r&&typeof r=="object"||typeof r=="function")for(let i of vn(r))!wn.call(e,i)&&i!==n&&Q(e,i,{get:()=>r[i],enumerable:!(l=bn(r,i))||l.enumerable});return e};var Sn=(e,r,n)=>(n=e!=null?gn(yn(e)):{},te(r||!e||!e.__esModule?Q(n,"default",{value:e,enumerable:!0}):n,e)),Cn=e=>te(Q({},"__esModule",{value:!0}),e);var ne=kn((Zi,ee)=>{ee.exports=reading.shared});var Ji={};xn(Ji,{abandonDrag:()=>ml,activity:()=>gr,aim:()=>Tn,aimAtCanvas:()=>ll,aimAtContainer:()=>In,askForPageAgain:()=>ei,blockSubmits:()=>Rl,blockSwipeNavigation:()=>ki,
blur:()=>Hl,blurInDialog:()=>Br,calendarButtons:()=>Jr,calendarStep:()=>Kr,checkedState:()=>Qe,choicesAround:()=>Dl,clockStep:()=>Ur,coveredLabels:()=>ni,dateReading:()=>_r,
dropFiles:()=>bl,dropPoint:()=>hl,editorOf:()=>Kn,elementAtPixel:()=>il,endGuard:()=>nn,expanderOf:()=>jr,fieldState:()=>kl,fileInputOf:()=>Ol,floatingAmong:()=>Dr,
focus:()=>qn,focusCanvas:()=>al,focusedElement:()=>Oe,gripOf:()=>pl,hasLostFocus:()=>Jn,headlineOf:()=>Pr,holdSurroundingsStill:()=>si,insertText:()=>Zn,isCalendarInTheWay:()=>Zr,
isExpanded:()=>Hr,isFieldOf:()=>zr,isInACell:()=>_n,isInAScrollingList:()=>Yr,isInATree:()=>Nr,isLeaving:()=>Zl,isMac:()=>Qn,isSliderHandle:()=>Wi,layoutAt:()=>ui,
newReplies:()=>ti,noteAction:()=>pr,noteSecret:()=>Ml,originOf:()=>Wl,ownerOf:()=>Lr,pageStatus:()=>ln,paste:()=>Al,prepareToFill:()=>Cl,screensBelow:()=>gi,scrollByScreens:()=>hi,
scrollerOf:()=>ci,scrollerState:()=>bi,selectOptions:()=>Nl,selectionOf:()=>Fr,sendsChanges:()=>Vl,shownChoices:()=>je,shownDate:()=>Vr,sideOfRange:()=>Qr,sidewaysPartOf:()=>pi,
sliderState:()=>Si,startGuard:()=>ql,strangersAmong:()=>Or,tagKeyOf:()=>Un,throughFrame:()=>Yn,trackOf:()=>fn,viewportSize:()=>ol,virtualScrollers:()=>fi,visualFaults:()=>_i,
watchNavigation:()=>Ql,watchedMs:()=>hr});var t=Sn(ne()),K="dialog,[role=dialog],[role=alertdialog],[aria-modal=true]",G=12,p=(e,r="*")=>[...(0,t.B)(e,r)],S=e=>(0,t.n)((0,t.e)(e)),et=e=>/\S/.test((0,t.d)(
e)??""),Nt=e=>getComputedStyle(e).position==="fixed",Ee=e=>/auto|scroll/.test(getComputedStyle(e).overflow),k=e=>e.innerText??"",C=e=>((0,t.f)(e)==="select"?e.selectedOptions[0]?.
text:e.value)??"";function b(e,r=1/0){let n=[];for(let l=e;l&&n.length<r;l=(0,t.F)(l))n.push(l);return n}function at(e,r){let n=l=>(0,t.v)(l,K)||/absolute|fixed/.
test(getComputedStyle(l).position);return b(e).findLast(l=>n(l)&&!(0,t.G)(r,l))}function $e(e){let{innerWidth:r,innerHeight:n}=S(e);return{left:0,top:0,right:r,
bottom:n}}function U(e,r,n=r){Element.prototype.scrollIntoView.call(e,{block:r,inline:n,behavior:"instant"})}function Lt(e){let r=e instanceof Range?e:new Range;
return r!==e&&r.selectNodeContents(e),[...r.getClientRects()].slice(0,G).map(t.aa)}function Ot(e){let r=Document.prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.
SHOW_TEXT);for(let n=0;n<G*G&&r.nextNode();n++){let l=r.currentNode,i=/\S/.test(l.data)&&Lt(l)[0];if(i)return i}}function Tt(e){e.preventDefault(),e.stopImmediatePropagation()}
var st=class{constructor(e){this.controller=new AbortController,this.remove=()=>this.controller.abort(),(0,t.qa)(this.remove,e)}add(e,r,n){for(let l of r)e?.addEventListener(
l,n,{capture:!0,signal:this.controller.signal})}},Mn="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])",Wn=160,En=1e3,$n=2e3,An=["\
opacity","visibility","transform","height","maxHeight"];function Ae(){return[...p(document,Mn).filter(e=>(0,t.v)(e,"[aria-busy=true]")?(0,t.A)(e):Re(e)),...Document.
prototype.getAnimations.call(document).filter(Rn)]}function Rn({effect:e,playState:r}){let n=e instanceof KeyframeEffect&&r==="running"?e.target:null;if(!n||!He(
n))return!1;let l=e.getKeyframes(),i=Number(e?.getComputedTiming().endTime);if(i!==1/0){let s=e?.getComputedTiming().delay??0;return l.some(u=>An.some(d=>d in u))&&
et(n)&&s<=$n&&i-s<=En}if(!(0,t.A)(n))return!1;let{width:o,height:a}=(0,t.t)(n);return l.some(s=>"rotate"in s||/rotate/.test(String(s.transform)))?Math.max(o,a)<=
Wn:!et(n)&&o>3*a&&a>6&&a<48}var Re=e=>He(e)&&(0,t.A)(e);function He(e){let{left:r,top:n,right:l,bottom:i}=(0,t.t)(e);return(0,t.ha)({left:r,top:n,right:l+1,bottom:i+
1},$e(e))}var Hn=.35,Nn="a[href],button,input,select,textarea,img,iframe,video,dialog,[role$=dialog],[role=menu]";function Ln(e,r){if(!e)return!1;let n=(0,t.ea)(
(0,t.t)(e))<(0,t.ea)((0,t.t)(r))/2;if((0,t.f)(e)!=="canvas"&&((0,t.J)(e)||n&&(0,t.Cb)(e)!==void 0))return!1;for(let l=e;l&&!(0,t.G)(r,l);l=(0,t.F)(l)){let{position:i,
backgroundColor:o}=getComputedStyle(l);if(i==="fixed"||(0,t.Da)(o)[3]>=Hn||(0,t.v)(l,Nn))return!1}return!0}function It(e,r){if(!e)return{refused:"hidden"};if((0,t.G)(
r,e))return{refused:"covered",detail:"a layer that is drawn over its container"};let n=(0,t.w)(e,K)??e,l=(0,t.X)((0,t.r)(n,"aria-label")??k(n));return{refused:"\
covered",detail:`<${(0,t.f)(n)}>${l?` "${l.slice(0,1e3)}"`:""}`}}var re=[null,"center","end","start"],On=64,z=9;function j(e){let r=(0,t.Hb)(e);return(0,t.mb)(r)?
r:(0,t.Zb)(I(r))?{refused:"disabled"}:r}var I=e=>(0,t.f)(e)==="label"&&e.control||e;function Tn(e,r){let n=j(e);if((0,t.mb)(n))return n;if(t.Wa.has(n)&&!(0,t.Eb)(
e)){let u=(0,t.Xa)(n);return u?H((0,t.e)(n),u):{refused:"hidden"}}let[l,i]=[(0,t.Eb)(e),(0,t.Fb)(e)],o=l&&i?(0,t.ac)(l,i):l?.isConnected?l:void 0;if(o===null)return{
refused:"gone"};let a={refused:"hidden"},s=r?[re[1+r%3]??null,"center"]:re;for(let u of s)if(u&&U(Ne(n),u,"center"),a=Dn(n,o),!(0,t.mb)(a))break;return a}function In(e){
let r=(0,t.Db)(e),n=b(r).find(l=>(0,t.A)(l)&&(0,t.ea)((0,t.t)(l))>0);return!n||n===r||(0,t.ca)((0,t.t)(n))>innerHeight*.6?{refused:"hidden"}:(U(n,"nearest"),H((0,t.e)(
n),(0,t.fa)((0,t.t)(n))))}var Ne=e=>(0,t.f)(e)==="area"&&(0,t.Sa)(e)||(0,t.Pa)(e);function Dn(e,r){let n=(0,t.e)(e),l=$e(e),i=(r?Lt(r):jn(e)).map(a=>(0,t.ga)(a,
l)).filter(a=>(0,t.ba)(a)>=1&&(0,t.ca)(a)>=1),o;for(let a of[t.la,zn])for(let s of i.flatMap(a)){let u=(0,t.Ta)(e,s),d=ut(u,e)?H(n,s):It(o?null:u,e);if(!(0,t.mb)(
d))return d;o??=d}return o??{refused:"hidden"}}function ut(e,r){if(!(0,t.Ua)(e,r))return(0,t.f)(r)==="canvas"?Ln(e,r):Fn(e,r);let n=(0,t.Pa)(r);if(!(0,t.G)(e,n))
return!0;for(let l=e;l&&l!==n;l=(0,t.F)(l))if(l!==I(r)&&((0,t.Cb)(l)!==void 0||Bn(l,n)))return!1;return!0}function Fn(e,r){if(!e||!(0,t.Gb)(r))return!1;if((0,t.G)(
r,e))return getComputedStyle(r).pointerEvents==="none";let n=!et(e)&&(0,t.Da)(getComputedStyle(e).backgroundColor)[3]===0,l=(0,t.ea)((0,t.t)(e))<.5*innerWidth*innerHeight;
return n&&l&&(0,t.Cb)(e)===void 0&&(0,t.G)(r,(0,t.F)(e)??e)}function Bn(e,r){return(0,t.v)(e,"a[href],button,input,select,[role=button],[role=link]")&&(0,t.ea)(
(0,t.t)(e))<.8*(0,t.ea)((0,t.t)(r))}function jn(e){let r=Ne(e);if((0,t.f)(e)==="area")return[(0,t.Ra)(e,(0,t.t)(r))];if(r!==e)return[e,r].map(o=>(0,t.ga)((0,t.t)(
o),(0,t.t)(r))).filter(o=>(0,t.ba)(o)>8);let n=[...(0,t.u)(e)].slice(0,G),l=p(e).slice(0,G),i=[...e.labels??[]];return[...Pn(e,n),...n,...[...l,...i].map(t.t)].
map(t.aa)}function Pn(e,[r]){let n=r&&(0,t.ca)(r)>On&&!(0,t.v)(e,"a,button,textarea,[contenteditable]"),l=(0,t.v)(e,"tr,li,[role=row],[role=treeitem]")&&!!(0,t.g)(
e),i=(n||l)&&Ot(e);return i?[i]:[]}function zn(e){let r=n=>(n+.5)/z;return Array.from({length:z*z},(n,l)=>[e.left+r(l%z)*(0,t.ba)(e),e.top+r(Math.floor(l/z))*(0,t.ca)(
e)])}function H(e,r,n=!0){let l=e===document?null:(0,t.n)(e).frameElement;return l?Le(l,r,n):{point:r}}function Le(e,[r,n],l=!0){let[i,o,a,s]=(0,t.eb)(e,(0,t.t)(
e)),u=[i+r*a,o+n*s],d=(0,t.Ta)(e,u);return d===e||!l?H((0,t.e)(e),u,l):It(d,e)}function Yn(e,r){let n=(0,t.Db)(e);return n&&(0,t.c)(n)?Le(n,r):{refused:"gone"}}
var Xn=64,A=null;function R(e){let r=(0,t.e)(e).activeElement,n=(0,t.y)(e);for(n.activeElement&&(r=n.activeElement);r&&(0,t.E)(r)?.activeElement;)r=(0,t.E)(r)?.
activeElement??null;return r}function dt(e,r){if(r&&A?.[2].deref()!==r)return!1;let n=A?.[0]===e?A[1].deref():void 0;return!!n&&R(n)===n}function Gn(e,r){let n=R(
r);S(r).focus(),r.focus?.({preventScroll:!0});let l=R(r),i=!!l&&((0,t.G)(l,r)||r.control===l);return!l||!(i||l!==n&&(0,t.va)(l))?{refused:"unfocused"}:(A=[e,new WeakRef(
l),new WeakRef(r)],l)}function qn(e){let r=j(e),n=(0,t.mb)(r)?r:Gn(e,r);return(0,t.mb)(n)?n:null}var ct=e=>A?.[0]===e&&A[2].deref()===(0,t.Db)(e)?A[1].deref():void 0;
function ft(){let e=R(document.documentElement),r=n=>n&&(0,t.ib)(n)?.documentElement;for(let n=r(e);n;n=r(e))e=R(n);return e}function Oe(){let e=ft(),r=!!e&&(0,t.va)(
e)&&!(0,t.v)(e,"[readonly]");return!e||!r&&(0,t.f)(e)==="body"?null:[(0,t.Bb)(e),(0,t.f)(e)==="iframe"?"frame":r?"field":"other"]}var mt="select,input[readonly]\
,[role=combobox]:not(input)",Te="td,[role=gridcell],[role=cell]";function _n(e){let r=(0,t.Db)(e);return!!r&&!!(0,t.w)(r,Te)}var Z=null;function Kn(e){let r=(0,t.Db)(
e),n=r?.isConnected?(0,t.w)(r,Te)??r:null;if(n&&(0,t.ea)((0,t.t)(n))&&(Z=[e,new WeakRef(n),(0,t.t)(n)]),Z?.[0]!==e)return null;let[l,i]=[Z[1].deref(),Z[2]],o=[R(
l??document.documentElement),...l?p(l,`input,textarea,${mt}`):[]],a=u=>!!u&&((0,t.va)(u)||(0,t.v)(u,mt))&&(0,t.A)(u)&&(0,t.ea)((0,t.ga)((0,t.t)(u),i))>Xn,s=o.find(
a);return s?[(0,t.Bb)(s),(0,t.f)(s),(0,t.v)(s,mt)]:null}var Un=e=>(0,t.Cb)((0,t.Db)(e))??null;function Jn(e){let r=(0,t.Db)(e);if(r?.isConnected&&!(0,t.v)(r,":d\
isabled"))return!1;let n=Oe();return!n||n[1]==="other"&&!(0,t.v)((0,t.Db)(n[0]),":enabled,a,[role],[tabindex='0']")}var Qn=()=>/^(Mac|iP)/.test(navigator.platform);
function Zn(e){let r=A?.[1].deref();r&&Document.prototype.execCommand.call((0,t.e)(r),"insertText",!1,e)}var Vn=2e3,tr=4,er=[...[1,2,3,4,5,6].map(e=>[`h${e}`,`a\
 heading of level ${e}`]),["li","a list item"],["blockquote","a quotation"],["pre,code","code"],["a[href]","a link"],["sub","subscript"],["sup","superscript"]],
le,nr=class{constructor(e){this.selected=gt(),this.editor=ie(e)??ie(ft())??le?.deref(),le=this.editor&&new WeakRef(this.editor),this.letters=this.editor?ae(this.
editor):[],this.atCaret=oe(this.editor)}selection(){let e=gt();return e===this.selected?"":e}formatting(){if(!this.editor||!(0,t.c)(this.editor))return[];let[e,
r]=[this.letters,ae(this.editor)],[n,l]=[0,0],i=Math.min(e.length,r.length);for(;n<i&&e[n]?.letter===r[n]?.letter;)n++;for(;n+l<i&&e.at(-1-l)?.letter===r.at(-1-
l)?.letter;)l++;let o=[],[a,s]=[r[0],""],u=ht([],[]),d;r.forEach((f,m)=>{let v=(m<n?e[m]:m>=r.length-l?e.at(m-r.length):void 0)?.formats;(!m||v!==d||f.formats!==
a?.formats)&&(u=ht(v??[],f.formats));let g=u.gained.length+u.lost.length?`${u.gained} ${u.lost}`:"",y=o.at(-1);g&&g===s&&y?y.words+=(f.spaced?" ":"")+f.letter:g&&
o.push({...u,words:f.letter}),[a,s,d]=[f,g,v]});let c=ht(this.atCaret,oe(this.editor));return!o.length&&n===r.length&&n===e.length&&!gt()&&c.gained.length+c.lost.
length?[c]:o.slice(0,tr)}},ht=(e,r)=>({words:"",gained:r.filter(n=>!e.includes(n)),lost:e.filter(n=>!r.includes(n))});function ie(e){let r=b(e).findLast(n=>n.isContentEditable===
!0);return r&&!/monospace$/.test(getComputedStyle(r).fontFamily)?r:void 0}function gt(){let e=ft();if(!e||(0,t.wa)(e))return"";let{value:r,selectionStart:n,selectionEnd:l}=e,
i=(0,t.v)(e,"input,textarea"),o=Document.prototype.getSelection.call((0,t.e)(e));return(0,t.H)(i?r.slice(n??0,l??0):o?.toString())}function oe(e){let r=n=>!!e&&
Document.prototype.queryCommandState.call((0,t.e)(e),n);return["bold","italic","underline"].filter(r).map(n=>n.replace("line","lined"))}function ae(e){let r=Document.
prototype.createTreeWalker.call((0,t.e)(e),e,NodeFilter.SHOW_TEXT),n=[],[l,i]=[!1,void 0];for(let o=0;o<Vn&&r.nextNode();o++){let a=r.currentNode,s=b(a.parentElement),
u=s.slice(0,s.indexOf(e)),d=u.find(f=>getComputedStyle(f).display!=="inline"),c=rr(u,e);l||=d!==i,i=d;for(let f of a.data.replaceAll("\u200B","")){let m=/\s/.test(
f);m||n.push({letter:f,formats:c,spaced:l}),l=m}}return n}function rr(e,r){let n=e.map(d=>getComputedStyle(d)),[l,i]=[n[0],getComputedStyle(r)];if(!l)return[];let o=er.
filter(([d])=>e.some(c=>(0,t.v)(c,d))),a=n.map(d=>d.textDecorationLine).join(),s=n.find(d=>(0,t.Ga)(d.backgroundColor))?.backgroundColor,u=n.reduce((d,c)=>d+(0,t.Fa)(
c.paddingInlineStart)+(0,t.Fa)(c.marginInlineStart),0);return[...o.map(([,d])=>d),Number(l.fontWeight)>=600&&"bold",l.fontStyle!=="normal"&&"italic",a.includes(
"underline")&&"underlined",a.includes("line-through")&&"struck out",l.textAlign!==i.textAlign&&`aligned ${l.textAlign.replace("-webkit-","")}`,l.color!==i.color&&
`coloured ${se(l.color)}`,s&&`highlighted in ${se(s)}`,l.fontSize!==i.fontSize&&`of size ${Math.round((0,t.Fa)(l.fontSize))} px`,l.fontFamily!==i.fontFamily&&"i\
n another font",u>0&&`indented ${Math.round(u)} px`].filter(d=>typeof d=="string")}var se=e=>`#${(0,t.Da)(e).slice(0,3).map(r=>Math.round(r).toString(16).padStart(
2,"0")).join("")}`,lr=5,ir=2,or=class{constructor(e){this.target=e,this.places=new Map;for(let r of b(e,lr)){if((0,t.v)(r,"body,html"))break;for(let n of[r,(0,t.i)(
r),(0,t.h)(r)])n&&this.places.set(n,bt(n))}}shift(){let[e,r]=[this.places.get(this.target),bt(this.target)],n=b(this.target).some(l=>getComputedStyle(l).position===
"sticky");return!e||!ue(e)||!ue(r)||n?[0,0]:[Math.round(r[0]-e[0]),Math.round(r[1]-e[1])]}resized(){let e=[];for(let[r,n]of this.places){let[l=[],i=[]]=[n,bt(r)].
map(o=>o.slice(2).map(Math.round));!e.some(([o])=>(0,t.G)(o,r))&&![...l,...i].includes(0)&&l.join()!==i.join()&&e.push([r,l,i])}return e.slice(0,ir)}},ue=([,,e,
r])=>e>0&&r>0;function bt(e){let{left:r,top:n,width:l,height:i}=(0,t.t)(e);for(let o of b(e))if(o!==e&&([r,n]=[r+o.scrollLeft,n+o.scrollTop]),Nt(o))break;return[
r,n,l,i]}var ar=class{constructor(){this.count=0,this.countWhileIdle=0,this.wasInAction=!1,this.lastAt=-1/0,this.longestGapMs=0,this.earlierWords=[],this.recentWords=
[]}},sr=12,ur=1100,vt=300,dr=1500,cr=300,Wt=12,fr=150,de="[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output",ce="[role=tooltip],[role=m\
enu],[role=listbox],[role=option],[role=dialog],dialog,input",T=null,Ie=0,$=new Map,L=new Map,X=new Set,w=null,nt=null;function pr(e){if(!T)return;De(T.takeRecords());
let r=e===null?null:(0,t.Db)(e);w={timers:(0,t.ra)(),busyBefore:new Set(Ae()),target:r,rewritten:new Set};let n=ft(),l=r??(n&&(0,t.f)(n)!=="body"?n:nt?.target??
null);nt={target:l,movement:l&&new or(l),editing:new nr(r)}}function mr(){if(!w||!nt)return;let{target:e,movement:r,editing:n}=nt,l=i=>i===e?null:(0,t.y)(i)===document?
Ft(i):"";return{shift:r?.shift()??[0,0],resized:r?.resized().map(([i,o,a])=>[l(i),o,a])??[],selection:n.selection(),formatting:n.formatting()}}var hr=()=>T?performance.
now()-Ie:null;function gr(e){if(!T){T=new MutationObserver(De);let l=["class","style","hidden"];T.observe(document,{subtree:!0,childList:!0,characterData:!0,attributeFilter:l}),
Ie=performance.now()}let r=wr().flatMap(([l,i])=>{let[o,a]=[i.earlierWords,[...Dt([l]),...i.recentWords]];return e&&([i.earlierWords,i.recentWords]=[a,[]]),[...o,
...a]}),n={isAfterAction:w!==null,isBusy:document.readyState==="loading"||Ae().some(l=>!w?.busyBefore.has(l)),hasTimers:!!w&&(0,t.ra)()>w.timers,mayFill:(0,t.B)(
document,"script").length>0&&!(0,t.B)(document,"canvas,video,embed,object").length,tickerWords:r,offScreen:vr(),notices:e?[...L.keys()]:[],goneNotices:e?[...L.keys()].
filter(br):[],effects:e?mr():void 0};return e&&(w=null,L.clear()),n}function br(e){let r=L.get(e),n=l=>(0,t.c)(l)&&Ft(l).includes(e);return!n(r)&&![...X].some(n)}
function vr(){let e=r=>(0,t.c)(r)&&(0,t.A)(r)&&!Re(r);return[...w?.rewritten??[]].filter(e).map(r=>Dt([r]).join(`
`)).join(`
`)}var Dt=e=>(0,t.wb)(e).map(r=>r.raw);function De(e){let r=performance.now();for(let{target:n,type:l,addedNodes:i,removedNodes:o}of e.slice(0,vt)){let a=l==="c\
haracterData"?(0,t.b)(n):n;if(!a||(0,t.a)(a)!==t.p)continue;let s=$.get(a);s&&Fe(s,r)&&$.delete(a);let u=(0,t.Z)($,a,()=>new ar);r-u.lastAt>sr&&(u.count++&&(u.longestGapMs=
Math.max(u.longestGapMs,r-u.lastAt)),!w&&(u.countWhileIdle||!u.wasInAction)&&u.countWhileIdle++,u.wasInAction=!!w,u.lastAt=r),w&&l!=="attributes"&&!u.countWhileIdle&&
w.rewritten.size<Wt&&w.rewritten.add(a),u.countWhileIdle&&(u.recentWords.push(...Dt([...o,a]).slice(0,20)),u.recentWords.splice(20,u.recentWords.length-vt));let d=[
...i].filter(c=>(0,t.a)(c)===t.p);for(let c of d.length?d.slice(0,3):[a])xr(c)}for(let n of $.keys())($.size>vt||!(0,t.c)(n))&&$.delete(n)}var yr=({count:e,countWhileIdle:r,
longestGapMs:n})=>r>1||r>0&&e>2&&n<ur,Fe=({count:e,lastAt:r,longestGapMs:n},l)=>e>1&&l-r>2*n+100;function wr(){let e=performance.now(),r=n=>((0,t.d)(n)?.length??
0)<dr;return[...$].filter(([n,l])=>yr(l)&&!Fe(l,e)&&!kr(n)&&r(n))}function kr(e){let[r,n]=[w?.target??null,(0,t.F)(e)];return(0,t.G)(r,e)?!0:!(0,t.g)(e)&&/\p{Nd}/u.
test((0,t.d)(e)??"")||!n||(0,t.v)(n,"body,main")||!(0,t.G)(r,n)?!1:(0,t.t)(n).height<1.5*(0,t.t)(e).height}function xr(e){X.size>=Wt||L.size>=Wt||X.add(e).size>
1||(0,t.qa)(()=>{for(let r of[...X].flatMap(Sr))L.set(Ft(r),r);L.delete(""),X.clear()},fr)}function Sr(e){let r=(0,t.H)((0,t.d)(e)).length;if(!r||r>cr||!(0,t.c)(
e)||(0,t.y)(e)!==document)return[];if((0,t.w)(e,"[role=listbox],[role=dialog] [role=button],button"))return[];let n=(0,t.w)(e,de)?[e]:p(e,de);return n.length||(0,t.w)(
e,`${ce},header,nav`)||(0,t.x)(e,ce)?n:b(e,3).some(Nt)&&!$.get(e)?.longestGapMs?[e]:[]}function Ft(e){let r=[(0,t.ob)(e)],n=new t.bc(document,{viewportOnly:!0,tagText:!1,
tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:r,placement:null,window:null,scrolls:!0,blocked:!1}),l=o=>o.kind==="phrase"?
o.parts.filter(a=>typeof a=="string").join(""):o.children.map(l).join(" "),i=[n.run()??[],...n.layers.map(([,o])=>o)].flat();return(0,t.H)(i.map(l).join(" "))}var Cr=/(?<![\d.:])(\d\d?)(?::|h|時|시 )(\d\d)(?::\d\d)?(?![\d.]\d)/g,
fe=/^\d\d?$/,pe=4,Mr=7,E=e=>(0,t.qb)((0,t.H)((0,t.d)(e))),q=e=>e.toLowerCase().replace(/[.\s]/g,"");function Be(e){let r=new Intl.DateTimeFormat((0,t.pb)(e),{hour:"\
numeric",hour12:!0}),n=l=>r.formatToParts(new Date(2001,0,1,l)).find(({type:i})=>i==="dayPeriod")?.value;return[["am",q(n(9)??"am")],["pm",q(n(15)??"pm")]]}function Et(e,r){
let[n,l]=[(0,t.qb)(e),Be(r)];return[...n.matchAll(Cr)].map(({0:i,1:o,2:a,index:s})=>{let[u,d]=[n.slice(0,s),n.slice(s+i.length).slice(0,Mr)],c=l.findIndex(v=>v.
some(g=>q(d).startsWith(g))),f=l.findIndex(([v,g=""])=>g!==v&&q(u).endsWith(g)),m=c<0?f:c;return 60*(m<0||Number(o)>12?Number(o):Number(o)%12+12*m)+Number(a)})}
function Wr(e,r,n,l,i){let o=h=>(0,t.A)(h)&&!r.some(N=>N.contains(h)),a=p(e,":not(:has(*),option,input,style)").filter(o),s=p(e,"input,select").filter(o),u=(h,N)=>i&&
h.length>N?h.slice(h.length/2):h,d=Math.floor(l/60),c=u(s.filter(h=>Er(h)),1)[0],f=a.filter(h=>/\d\D{1,2}\d\d/.test(E(h))&&Et(E(h),e).length===1);if(c||f.length>=
pe){let h=P=>Et(P,e)[0]===l,N=[d,l%60].map(P=>String(P).padStart(2,"0")).join(":");return n!=="hour"?null:c?wt(c,N+(/:\d\d:/.test(C(c))?":00":""),h):yt(f.find(P=>h(
E(P))))}let m=Be(e),v=h=>m.findIndex(N=>N.includes(q(h))),g=h=>v(h)===Math.floor(d/12),y=u(s.filter(h=>v(C(h))>=0),1)[0],M=a.filter(h=>v(E(h))>=0),W=u(s.filter(
h=>fe.test((0,t.qb)(C(h)))),3),Kt=(0,t._)(a.filter(h=>fe.test(E(h))),h=>Math.round((0,t.fa)((0,t.t)(h))[0]/4)).filter(h=>h.length>=pe),hn=W[0]?p(W[0],"option"):
Kt[0]??[],Ut=Math.max(Number(W[0]?.max)||0,...hn.map(h=>+E(h)))<=12&&(!!y||M.length>0);if(n==="half")return Ut?y?wt(y,d<12?"AM":"PM",g):yt(M.find(h=>g(E(h))===M.
length>1)):null;let[Jt,Qt]=n==="hour"?[0,Ut?d%12||12:d]:[1,l%60],Zt=h=>Number((0,t.qb)(h))===Qt,Vt=W[Jt];return Vt?wt(Vt,String(Qt),Zt):yt(Kt[Jt]?.find(h=>Zt(E(
h))))}var Er=e=>(0,t.v)(e,"[type=time]")||/^\d\d?:\d\d/.test(C(e)),yt=e=>e?{key:(0,t.Bb)(e),does:"turn"}:null;function wt(e,r,n){if(C(e)&&n(C(e)))return null;if((0,t.f)(
e)!=="select")return{key:(0,t.Bb)(e),does:"type",value:r};let l=[...e.options].find(i=>n(i.text))?.text;return l?{key:(0,t.Bb)(e),does:"choose",value:l}:null}var $r=36,
Ar=40,Rr=60;function je(e){let r=(0,t.Db)(e);if(!r?.isConnected)return null;let n=(0,t.f)(r)==="input"?(0,t.xa)(r):"";return[...k((0,t.Pa)(r)).split(`
`),n].map(l=>(0,t.X)(l).replace(/^[×✕] ?| ?[×✕]$/g,"")).filter(Boolean).slice(0,Ar)}function D(e,r){let n=(0,t.Db)(e);return n&&(0,t.w)(n,r)}function Hr(e){
let r=D(e,"[aria-expanded]");return!!(r&&(r===(0,t.Db)(e)||(0,t.v)(r,"[role=combobox]")))&&(0,t.r)(r,"aria-expanded")==="true"}var Nr=e=>!!D(e,"[role=treeitem]"),
Pe="[role=combobox],[role=listbox][aria-haspopup]";function Lr(e){let[r,n]=[(0,t.Db)(e),D(e,Pe)];return r&&n&&ze(r,n)?(0,t.Cb)(n)??(0,t.Bb)(n):null}function ze(e,r){
if(!(0,t.v)(e,"[role=option]")||!(0,t.v)(r,Pe))return!1;let[n,l]=[(0,t.t)(e),(0,t.t)(r)];if(!(0,t.ja)(l,(0,t.fa)(n))||!(0,t.G)(e,r)||Ye(e,r))return!1;let i=(0,t.x)(
r,"input");return(0,t.r)(r,"aria-expanded")==="false"||l.height<2*n.height||!!i&&n.top<(0,t.t)(i).bottom}function Or(e,r){let n=(0,t.Db)(e);if(!n)return[];let[l,
i]=[Ir(n),R(n)],o=d=>!(0,t.G)(n,d)&&!(0,t.G)(d,n)&&!(0,t.G)(i,d)&&!(0,t.G)(l,d),a=new Set(p((0,t.y)(n),"input,[role=combobox]").filter(Tr).map(t.Pa).filter(o)),
s=new Map,u=d=>d&&(0,t.Z)(s,d,()=>a.has(d)?d:u((0,t.F)(d)));return r.filter(d=>{let c=(0,t.Db)(d);if(!c||ze(c,n))return!0;if(l&&(0,t.v)(c,"[role=option]"))return!(0,t.G)(
c,l)&&!Ye(c,n);let f=u(c);return!!f&&(0,t.ja)((0,t.t)(f),(0,t.fa)((0,t.t)(c)))})}var Tr=e=>(0,t.va)(e)||(0,t.v)(e,"[role=combobox]");function Ir(e){let r=["aria\
-controls","aria-owns"].flatMap(n=>(0,t.r)(e,n)?.split(" ")??[]);return[(0,t.w)(e,"[role=listbox]"),...r.map(n=>(0,t.y)(e).getElementById(n))].find(n=>n&&(0,t.A)(
n)&&(0,t.t)(n).height>8)??null}var Ye=(e,r)=>!!at(e,r);function Dr(e,r){let n=(0,t.Db)(e);if(!n)return[];let l=(0,t.t)(n);return r.filter(i=>{let o=(0,t.Db)(i),
a=o&&at(o,n)?.getBoundingClientRect();return!!a&&Math.max(a.top-l.bottom,l.top-a.bottom,a.left-l.right,l.left-a.right)<Rr})}function Fr(e){let r=(0,t.Db)(e);if(!r?.
isConnected||!(0,t.A)(r))return null;let n=(0,t.w)(r,"[aria-selected]")??r,l=p((0,t.y)(r),"[aria-activedescendant]").map(o=>(0,t.r)(o,"aria-activedescendant")),
i=(n.parentElement?p(n.parentElement,":scope > [aria-selected=true]"):[]).length>1||!!(0,t.w)(r,"[aria-multiselectable=true]");return[(0,t.r)(n,"aria-selected")===
"true",i,!!n.id&&l.includes(n.id)]}function Br(e){let r=(0,t.Db)(e),n=r&&(0,t.y)(r).activeElement;return!r||!D(e,K)||!(0,t.G)(n,(0,t.Pa)(r))?!1:(n.blur(),!0)}function jr(e){
let r=(0,t.Db)(e),n=D(e,"[role=treeitem]"),l=n??D(e,"[aria-expanded],[aria-haspopup],li")??r?.parentElement;if(!r||!l||(0,t.v)(l,"[aria-expanded=true],[aria-has\
popup=false]"))return null;let i=Ot(r),o=s=>{let u=(0,t.t)(s),d=u.width>4&&Math.max(u.width,u.height)<=$r&&!et(s),c=(0,t.v)(s,"svg,i,button,:has(svg,i)")&&!(0,t.w)(
s,"[role=checkbox],label");return d&&c&&i&&(0,t.ka)(u,i)},a=p(l).find(o);return a?(0,t.Bb)(a):!n&&(0,t.v)(l,"[aria-expanded],[aria-haspopup]")?(0,t.Bb)(r):null}
function Pr(e){let r=(0,t.Db)(e),n=r&&Ot(r);return n?(0,t.t)(r).bottom-n.bottom<.7*(0,t.ca)(n)?(0,t.X)(k(r)):(0,t.X)(k(r).trim().split(`
`)[0]):null}function zr(e,r){let[n,l]=[(0,t.Db)(e),(0,t.Db)(r)];return!n||!l?!1:(0,t.G)(n,(0,t.Pa)(l))||(0,t.G)(l,(0,t.Pa)(n))}function Yr(e){let r=n=>n.scrollHeight>
n.clientHeight+1&&getComputedStyle(n).overflowY!=="visible";return b((0,t.Db)(e)).some(n=>!(0,t.v)(n,"body,html")&&r(n))}var Xr=7,Xe=/(?<!\d)(1[89]|2[0156])\d\d(?!\d)/,
Gr=/\p{Lo}$/u,Bt="button,a,[role=button]",qr=e=>e>=2500?e-543:e,jt=null;function _r(e,r){let n=(0,t.Db)(e)??document.documentElement;return[(0,t.tb)(r,n),(0,t.ub)(
n),Et(r,n)]}function Kr(e,r,n,l){let i=(0,t.Db)(e),o=i?Pt(i):[],a=o.find(f=>f.year===r&&f.month===n);if(i&&a){let f=at(a.panel,i)??a.panel;jt={field:new WeakRef(
i),popup:new WeakRef(f)}}if(a)return a.days[l-1]?{key:(0,t.Bb)(a.days[l-1]),does:"day"}:null;let[s]=o;if(!s)return null;let u=12*(r-s.year)+n-s.month,d=p(s.panel,
"select,input").find(f=>(0,t.A)(f)&&C(f)===String(s.year));if(d&&Math.abs(u)>12){let f=(0,t.f)(d)==="select"?"choose":"type";return{key:(0,t.Bb)(d),does:f,value:String(
r)}}let c=nl(s,u);return c?{key:(0,t.Bb)(c),does:"turn"}:null}function Ur(e,r,n){let l=pt(),i=l?Pt(l,null).map(({days:o})=>Ge(o)):[];return l?Wr(l,i,e,r,n):null}
function Jr(){let e=pt(),r=e?p(e,`${Bt},input[type=button],[class*=confirm],[class*=apply]`):[];return r.filter(n=>!r.some(l=>l!==n&&n.contains(l))).filter(n=>(0,t.A)(
n)&&!(0,t.Zb)(n)).map(n=>[(0,t.Bb)(n),k(n)||C(n)])}function Qr(e){let[r,n,l]=[(0,t.Db)(e),jt?.field.deref(),pt()];if(!r||!n||!l||Pt(l,null).filter(({panel:d})=>l.
contains(d)).length<2)return null;let i=d=>(0,t.A)(d)&&!l.contains(d)&&(0,t.ka)((0,t.t)(d),(0,t.t)(n)),o=b(n,5).map(d=>p(d,(0,t.f)(n)).filter(i)),[a,s,u]=o.find(
d=>d.length>1)??[];return a!==n||u?null:r===a?"start":r===s?"end":null}function Zr(e){let[r,n]=[(0,t.Db)(e),pt()];return!!r&&!!n&&!!at(n,r)&&!(0,t.w)(r,K)}function Vr(e){
let[r,n]=[je(e),(0,t.Db)(e)];return!n||(0,t.f)(n)==="input"||/\p{N}/u.test(String(r))?r:b(n,4).map(l=>p(l,"input").filter(t.A)).find(l=>l.length)?.map(l=>(0,t.xa)(
l)??"")??r}function pt(){let e=jt?.popup.deref();return e&&p(e,":not(:has(*))").some(t.A)?e:void 0}function Ge(e){return b(e[0]).find(r=>(0,t.G)(e.at(-1),r))}function Pt(e,r=e){
let n=[];for(let a of new Set([(0,t.y)(e),(0,t.e)(e)]))for(let s of(0,t.B)(a,"td,span,div,a,button,abbr,time")){let u=(0,t.g)(s)?"":(0,t.qb)((0,t.d)(s)?.trim()??
"").replace(Gr,"");!/^\d\d?$/.test(u)||!(0,t.A)(s)||(Number(u)===1?n.push([s]):Number(u)===(n.at(-1)?.length??0)+1&&n.at(-1)?.push(s))}let[l,i]=(0,t.fa)((0,t.t)(
e)),o=({panel:a})=>{let s=(0,t.t)(a);return Math.max(s.left-l,l-s.right,0)+Math.max(s.top-i,i-s.bottom,0)};return n.filter(a=>a.length>=28&&a.length<=31).flatMap(
a=>tl(a,r)??[]).sort((a,s)=>o(a)-o(s))}function tl(e,r){let n=Ge(e);for(let l=0;n&&l<Xr&&!n.contains(r);n=n.parentElement,l++){let i=(0,t.qb)(el(n)),o=Xe.exec(i)?.[0],
a=o&&(0,t.tb)(i,n)[0];if(a)return{days:e,panel:n,year:qr(Number(o)),month:a}}return null}function el(e){let r=n=>(0,t.v)(n,"select,input")?C(n):[...n.childNodes].
map(l=>l.data??"").join("");return p(e,":not(option,style)").filter(t.A).map(r).join(" ").toLowerCase()}function nl({panel:e,days:r},n){let l=o=>(0,t.t)(o).bottom<=
(0,t.t)(r[0]).top&&(0,t.A)(o),i=o=>Math.abs((0,t.fa)((0,t.t)(o))[0]-(0,t.fa)((0,t.t)(e))[0]);for(let o of b(e,4)){let a=p(o).filter(l),s=me(a,n),u=o===e&&!s.length&&
!me(a,-n).length?rl(a,n):s;if(u.length)return u.sort((d,c)=>i(d)-i(c)).at(Math.abs(n)<12?0:-1)}}function me(e,r){let n=r>0?/next|forward|right|[›»>→]/i:/prev|back(?!g)|left|[‹«<←]/i,
l=e.filter(i=>{let[{width:o},a]=[(0,t.t)(i),(0,t.d)(i)??""],s=["aria-label","title","class","data-action","name"].map(u=>(0,t.r)(i,u));return o>4&&o<100&&p(i,Bt).
length<2&&!Xe.test(a)&&n.test(`${s} ${(0,t.g)(i)?"":a}`)});return l.filter(i=>!l.some(o=>o!==i&&o.contains(i)))}function rl(e,r){let n=e.filter(l=>(0,t.v)(l,Bt)&&
!/[\p{L}\p{N}×✕]/u.test((0,t.d)(l)??""));return n.length!==2&&n.length!==4?[]:r>0?n.slice(n.length/2):n.slice(0,n.length/2)}function ll(e,r,n,l){let i=(0,t.Hb)(
e);if((0,t.mb)(i))return i;let o=kt(i,n,l);if(!r&&!(0,t.mb)(o))return o;U(i,"center");for(let a=(0,t.F)(i);a&&(0,t.mb)(kt(i,n,l));a=(0,t.F)(a)){let s=a===(0,t.o)(
(0,t.e)(a));if(!s&&!Ee(a))continue;let[u,d]=qe(i,n),{left:c,top:f}=s?{left:0,top:0}:(0,t.t)(a);a.scrollBy({left:u-c-a.clientWidth/2,top:d-f-a.clientHeight/2,behavior:"\
instant"})}return kt(i,n,[0,0])}function qe(e,[r,n]){let{left:l,top:i,width:o,height:a}=(0,t.t)(e);return[l+r*o,i+n*a]}function kt(e,r,[n,l]){let{innerWidth:i,innerHeight:o}=S(
e),a=qe(e,r),s={left:n/2,top:l/2,right:i-n/2,bottom:o-l/2},u=(0,t.ja)(s,a)?(0,t.Ta)(e,a):null;return ut(u,e)?H((0,t.e)(e),a):It(u,e)}function il([e,r]){let[n,l]=[
e/devicePixelRatio,r/devicePixelRatio],i=(0,t.C)(document,n,l);for(let d=i&&(0,t.E)(i);d;){let c=(0,t.C)(d,n,l);d=c&&c!==i?(0,t.E)(c):null,i=c??i}if(!i)return[-1,
innerWidth*devicePixelRatio,innerHeight*devicePixelRatio];let{left:o,top:a,width:s,height:u}=(0,t.t)(i);return[(0,t.Bb)(i),(n-o)/(s||1),(l-a)/(u||1)]}var ol=()=>[
innerWidth,innerHeight];function al(e){let r=(0,t.Hb)(e);if((0,t.mb)(r))return;let n=(0,t.e)(r);n.activeElement!==r&&n.activeElement?.blur?.(),(0,t.n)(n).focus(),
r.focus({preventScroll:!0})}var sl=([e,r,n])=>new File([Uint8Array.from(atob(n),l=>l.charCodeAt(0))],e,{type:r}),he=40,ul=6,dl=2e3,cl=.15,fl=.35,$t=e=>/grab|move/.
test(getComputedStyle(e).cursor);function pl(e){let r=(0,t.Db)(e);if(!r||/grab|move|resize/.test(getComputedStyle(r).cursor)||(0,t.w)(r,"[draggable=true],[role=\
slider]"))return null;let n=o=>$t(o)&&(0,t.t)(o).width>0&&!$t(o.parentElement??o),[l,i]=p(_e(r,null)).slice(0,200).filter(n);return l&&!i?(0,t.Bb)(l):null}function ml(e){
let r=(0,t.Db)(e);if(!r)return!1;let n=new st(dl);return n.add(S(r),["click"],Tt),n.add(S(r),["pointerdown"],n.remove),!!(0,t.w)(r,"[draggable=true]")}function _e(e,r){
let n=b(e,ul).filter(a=>!(0,t.G)(r,a)),l=(a,s)=>!!s&&(0,t.f)(a)===(0,t.f)(s)&&a.classList[0]===s.classList[0],i=a=>(0,t.yb)(a)||(0,t.v)(a,"[draggable=true],[rol\
e=tab],[role=columnheader],th"),o=a=>l(a,(0,t.i)(a))||l(a,(0,t.h)(a));return n.find(i)??n.findLast($t)??n.find(o)??e}function hl(e,r,n,l){let i=(0,t.Db)(e),o=i?.
isConnected&&r!==null&&(0,t.G)((0,t.Db)(r),i)?i:(0,t.Hb)(e);if((0,t.mb)(o))return o;let a=n==="onto"?o:_e(o,r===null?null:(0,t.Db)(r)),[,s]=(0,t.fa)((0,t.t)(a));
U(a,s<he||s>S(a).innerHeight-he?"center":"nearest","nearest");let u=n==="onto"?(0,t.Eb)(e):void 0,d=u?.isConnected&&Lt(u)[0]||(0,t.t)(a),c=[...(0,t.fa)(d)];if(n!==
"onto"){let f=gl(a)?0:1,m=f?(0,t.ca)(d):(0,t.ba)(d),v=m/2+Math.min(m,60)*(l?fl:-cl),g=!f&&getComputedStyle(a).direction==="rtl";c[f]+=n==="after"!==g?v:-v}return H(
(0,t.e)(a),c,!1)}function gl(e){let r=(0,t.t)(e),n=({width:l,top:i,left:o})=>l>0&&Math.abs(i-r.top)<4&&Math.abs(o-r.left)>r.width/3;return[(0,t.i)(e),(0,t.h)(e)].
some(l=>l&&n((0,t.t)(l)))}function bl(e,r){let n=j(e);if((0,t.mb)(n))return n;let l=new DataTransfer;for(let u of r)l.items.add(sl(u));let[i,o]=(0,t.fa)((0,t.t)(
n)),a=u=>!n.dispatchEvent(new DragEvent(u,{dataTransfer:l,clientX:i,clientY:o,bubbles:!0,cancelable:!0,composed:!0}));a("dragenter");let s=a("dragover");return a(
s?"drop":"dragleave"),s}var Ke=new Set(["date","time","month","week","datetime-local","color","range"]),vl=72,yl=2e3,wl={12:"mm",28:"dd",29:"dd",30:"dd",31:"dd"};
function kl(e){let r=(0,t.Db)(e);if(!r||!(0,t.I)(r))return{refused:"gone"};let n=ct(e)??r,l=Ue(r),i=(0,t.Oa)(n),o=!i&&(0,t.Na)(n)?.kind==="editor"?(0,t._b)((0,t.Pa)(
n)):null,a=l.length?"boxes":o?"code":xl(n),s=l.slice(0,3).map(Sl).join("");return{kind:a,text:o?.text??(l.length?l.map(At).join(""):At(n)),isPart:!!o?.undrawn||
a==="code"&&n.scrollHeight>innerHeight,isRelay:i,isSecret:(0,t.wa)(n),isReadOnly:(0,t.v)(n,"input[readonly],textarea[readonly],[aria-readonly=true]")&&!o,format:s||
((0,t.r)(n,"placeholder")??""),decimalMark:(0,t.v)(n,"input[type=number],input[type=range]")?".":(0,t.rb)(n),mostCharacters:l.length?-1:n.maxLength??-1}}function xl(e){
return(0,t.f)(e)==="input"?Ke.has(e.type)?"picker":"line":(0,t.f)(e)==="textarea"?"lines":(0,t.Qa)(e)?"code":"rich"}var Sl=e=>wl[(0,t.r)(e,"aria-valuemax")??""]??
((0,t.v)(e,"[role=spinbutton]")?"yyyy":""),At=e=>e.value??k(e);function Ue(e){let r=s=>(0,t.t)(s).width<=vl||s.maxLength===1;if(!r(e)||(0,t.v)(e,"[type=number],\
textarea")||(0,t.Na)(e))return[];let n=s=>p(s,"input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]"),l=b(e.parentElement,3).find(s=>n(s).length>1);if(!l||
(0,t.x)(l,"td"))return[];let i=n(l),o=i.every(s=>r(s)&&(0,t.ka)((0,t.t)(s),(0,t.t)(e))),a=(0,t.f)(e)!=="input"||!/\p{L}/u.test((0,t.d)(l)??"");return o&&a&&i.length>
2&&i.includes(e)?i.slice(i.indexOf(e)):[]}function Cl(e,r,n,l){let i=j(e);if((0,t.mb)(i))return i;let o=dt(e,i)?ct(e):void 0;if(!o)return!1;let a=o;return a.type===
"number"&&r.trim()&&!Number.isFinite(Number(r))?{refused:"value",detail:"a number"}:((0,t.zb)(i,l?At(o)+r:r),(0,t.sa)(o,r,n,l),(0,t.f)(o)==="input"&&Ke.has(a.type)?
$l(a,r.trim())??!0:(!l&&(0,t.oa)((0,t.f)(o))&&(0,t.Na)(o)?.kind!=="editor"&&a.select(),!0))}function Ml(e,r,n){let l=(0,t.Db)(e);l&&(0,t.sa)(l,r,n,!0)}function Wl(e){
let r=j(e);if((0,t.mb)(r))return r;let n=(0,t.e)(r),l=(0,t.m)(n);return/^https?:/.test(l)?new URL(l).origin:(0,t.n)(n).origin}var El={color:"a colour such as #f\
f8800",date:"a date such as 2030-12-31"};function $l(e,r){let n=Object.getOwnPropertyDescriptor(HTMLInputElement.prototype,"value")?.set,l=e.value;n.call(e,r);let i=e.
type==="range";if(i?Number(e.value)!==Number(r):e.value.toLowerCase()!==r.toLowerCase()){n.call(e,l);let o=`a number from ${e.min||0} to ${e.max||100} in steps \
of ${e.step||1}`;return{refused:"value",detail:i?o:El[e.type]??`an ISO 8601 ${e.type}`}}return Je(e),null}function Je(e){e.dispatchEvent(new Event("input",{bubbles:!0,
composed:!0})),e.dispatchEvent(new Event("change",{bubbles:!0}))}function Al(e,r){let n=new DataTransfer;n.setData("text/plain",r);let l=new ClipboardEvent("pas\
te",{clipboardData:n,bubbles:!0,cancelable:!0,composed:!0});return l.clipboardData?.setData("text/plain",r),dt(e)&&ct(e)?.dispatchEvent(l)===!1}var xt;function Rl(e,r){
xt?.remove();let n=(0,t.Db)(e);!r||!n||(xt=new st(yl),xt.add(S(n),["submit"],Tt))}function Hl(e){ct(e)?.blur?.()}function Nl(e,r){let n=j(e);if((0,t.mb)(n))return n;
let l=n;if(r.length!==1&&!l.multiple)return{missing:null,options:[]};let i=[...l.options].filter(a=>!(0,t.v)(a,":disabled,[hidden]")),o=new Set;for(let a of r){
let s=i.find(u=>(0,t.za)(u)===a)??i.find(u=>tt((0,t.za)(u))===tt(a))??i.find(u=>u.value===a)??Ll(tt(a),i);if(!s)return{missing:a,options:i.map(t.za)};o.add(s)}for(let a of l.
options)(l.multiple||o.has(a))&&(a.selected=o.has(a));return(0,t.zb)(l,(0,t.xa)(l)??""),Je(l),null}var tt=e=>(0,t.X)(e).normalize().toLowerCase();function Ll(e,r){
let n=i=>/.…$/.test(e)?i.startsWith(e.slice(0,-1)):i.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u,"")===e,l=r.filter(i=>n(tt((0,t.za)(i))));return e&&l.length===1?l[0]:
void 0}function Qe(e){let r=(0,t.Db)(e);if(!r?.isConnected)return null;let n=I(r);if((0,t.f)(n)==="input"&&/checkbox|radio/.test(n.type))return(0,t.Ca)(n);let l=/checkbox|radio|switch/.
test((0,t.r)(n,"role")??"")?"false":null;return(0,t.r)(n,"aria-checked")??(0,t.r)(n,"aria-pressed")??l??new t.Nb(new t.Lb(r.ownerDocument)).of(r)?.isOn.toString()??
null}function Ol(e,r){let n=(0,t.Db)(e);if(!n)return null;let l=I(n),i=(0,t.v)(l,"input[type=file]")?[l]:p(n,"input[type=file]"),o=i.filter(u=>u.webkitdirectory===
r),[a,s]=o.length?o:i;return a&&!s?[(0,t.Bb)(a),a.webkitdirectory,a.multiple]:null}var O="input[type=radio],[role=radio]",ge={least:3,most:10},Tl=72,Il=3,Rt=4;function Dl(e){
let r=(0,t.Db)(e);if(!r||(0,t.w)(r,"[aria-haspopup]:not([aria-haspopup=false])"))return[];let n=Fl(I(r)),l=(n.length?n:Bl(r)).map(a=>({member:a,shown:zl(a)}));if(!l.
every(({shown:a})=>(0,t.A)(a))&&!(0,t.v)(I(r),O))return[];let i=a=>(0,t.t)(a?.shown??r),o=(0,t.v)(r,":dir(rtl)")?-1:1;return(0,t.ka)(i(l[0]),i(l.at(-1)))&&l.sort(
(a,s)=>o*(i(a).left-i(s).left)),l.map(({member:a,shown:s})=>({key:(0,t.Cb)(s)??(0,t.Bb)(s),label:Yl(a),isChecked:Qe((0,t.Bb)(a))==="true",isSign:Ze(s)&&(0,t.f)(
s)!=="input"}))}function Fl(e){if(!(0,t.v)(e,O))return(0,t.v)(e,"[aria-expanded]")?[]:p(e,O);let{name:r,form:n}=e,l=o=>o.name===r&&o.form===n;if(r)return p((0,t.y)(
e),O).filter(l);let i=b(e,Rt).find(o=>p(o,O).length>1);return i?p(i,O):[e]}function Bl(e){return[...b(e,Rt),...p(e).slice(0,Rt)].map(r=>[...r.children].filter(Ze)).
find(jl(e))??[]}var jl=e=>r=>r.length>=ge.least&&r.length<=ge.most&&r.some(n=>(0,t.G)(e,n)||(0,t.G)(n,e))&&!r.some(n=>/[\p{L}\p{N}]/u.test(k(n)))&&new Set(r.map(
Pl)).size<=Math.min(Il,r.length-1);function Pl(e){let r=[e,...p(e)].flatMap(n=>["class","d","src","href"].map(l=>(0,t.r)(n,l)));return`${(0,t.d)(e)} ${r}`.replace(
/\d/g,"")}function Ze(e){let{width:r,height:n}=(0,t.t)(e);return Math.min(r,n)>4&&Math.max(r,n)<=Tl&&r<1.6*n}function zl(e){let r=[e,...e.labels??[],...p(e)].filter(
n=>(0,t.A)(n)&&(0,t.t)(n).width>4);return r.find(n=>(0,t.Cb)(n)!==void 0)??r[0]??e}function Yl(e){let r=e.labels?.[0]??e;return[(0,t.r)(e,"aria-label"),k(r),(0,t.r)(
r,"title")].map(t.X).find(n=>/[\p{L}\p{N}]/u.test(n))??""}var Ve=["click","dblclick","auxclick","contextmenu"],Xl=["pointerdown","mousedown","pointerup","mouseu\
p",...Ve],tn=["keydown","keypress","beforeinput","keyup"],Gl=5e3,x="passed",rt="passed",en;function ql(e,r){nn();let n=new st(Gl);en=n;let l=e===null?null:(0,t.Db)(
e),i=null,o=s=>{if(!(!s.isTrusted||r==="typing"&&s.type==="keyup")){if(x==="passed")try{!l||e===null?x="blocked":i&&r==="typing"?x=Kl(e,l)?"passed":"interrupted":
i?x=Ul(s,e,l,i):_l(s,e,l)?i={box:(0,t.t)(l),outlasted:!1}:x="blocked"}catch{x=i?"broken":"blocked"}x!=="passed"?Tt(s):(Ve.includes(s.type)||r==="keyboard"||r===
"press")&&(e!==null&&(0,t.Jb)(e),n.remove())}},a=()=>{i&&l&&(i.outlasted||=(0,t.c)(l))};for(let s of rn(l))n.add(s,["change","blur"],a),n.add(s,r==="keyboard"||
r==="typing"?tn:Xl,o)}function nn(){en?.remove();let e=x==="passed"?rt:x;return[x,rt]=["passed","passed"],e}function rn(e){let r=[window];for(let n=e;n&&(0,t.e)(
n)!==document;){let l=S(n);l&&r.push(l),n=l?.frameElement??null}return r}function _l(e,r,n){return(0,t.Hb)(r)!==n?!1:tn.includes(e.type)?dt(r,n):ut(Ht(e,n),n)}function Kl(e,r){
let n=Ue(r).includes(R(r));return(dt(e)||n)&&(0,t.Ib)(e)}function Ul(e,r,n,l){if(ut(Ht(e,n),n))return(0,t.Ib)(r)?"passed":"broken";let i=(0,t.t)(n);return(0,t.c)(
n)?i.width>0&&(i.left!==l.box.left||i.top!==l.box.top)?"blocked":"passed":(rt=l.outlasted?"blocked":"vanished",(0,t.Cb)(Ht(e,n))===void 0&&e.type!=="click"?"pas\
sed":rt)}function Ht(e,r){let n=e.composedPath()[0];return t.D.has(n)?(0,t.Ta)(r,[e.clientX,e.clientY]):n}var Jl=1e4,zt=null,Y;function St(){zt=null}function Ql(e){
Y?.remove(),Y=new st(Jl),St();for(let r of rn(e===null?null:(0,t.Db)(e))){let{navigation:n}=r;Y.add(n,["navigate"],l=>{let{destination:i,downloadRequest:o}=l;!i.
sameDocument&&o===null&&(zt=r)}),Y.add(n,["navigateerror","navigatesuccess"],St),r!==window&&Y.add(r,["pagehide"],St)}}function Zl(){return new Promise(e=>{let{
port1:r,port2:n}=new MessageChannel;r.onmessage=()=>e(zt!==null),n.postMessage(null)})}function Vl(e){let r=(0,t.Db)(e),n=r&&(0,t.w)(r,"button,input,a");if(!n)return!1;
let l=/^(submit|image)$/.test(n.type)?n.form:null,i=(0,t.s)(n).find(a=>a.endsWith(l?"formmethod":"-method")),o=i?(0,t.r)(n,i):l&&(0,t.r)(l,"method");return/^(post|put|patch|delete)$/i.
test(o??"")}var Ct;function ti(){if(Ct)return Ct.splice(0);let e=[];return Ct=e,new PerformanceObserver(r=>{for(let{name:n,initiatorType:l,responseStatus:i}of r.
getEntries())i&&/^(fetch|xmlhttprequest)$/.test(l)&&e.push([n,i,"",!1])}).observe({type:"resource"}),[[location.href,ln(),"",!0]]}function ln(){let[e]=performance.
getEntriesByType("navigation");return e?.responseStatus||200}function ei(){location.hash?location.reload():location.replace(location.href)}function ni(){return p(
document,"a[href],button:enabled,[role=button]").filter(ri).map(e=>(0,t.H)((0,t.r)(e,"aria-label")??(0,t.d)(e)))}function ri(e){let r=(0,t.t)(e),n=(0,t.ea)(r)>0&&
getComputedStyle(e).visibility==="visible"&&b((0,t.C)(document,...(0,t.fa)(r))).find(Nt);return!!n&&!(0,t.G)(e,n)}var li=100,ii=4,be=4,oi=6,ve=2e3,on=e=>/hidden|clip/.
test(getComputedStyle(e).overflowY),_=()=>new Promise(e=>{requestAnimationFrame(e),(0,t.qa)(()=>e(0),50)});async function an(e){let r=i=>b(i).length,n=e.filter(
ai).sort((i,o)=>o.clientHeight-i.clientHeight||r(i)-r(o)).slice(0,oi),l=[];for(let i of n.reverse()){if(l.some(s=>(0,t.G)(s,i)))continue;let[o,a]=[await Mt(i,1),
await Mt(i,-1)];a&&(o||await Mt(i,1))&&l.push(i)}for(let i of l)t.K.add(i)}function ai(e){if(e.clientHeight<t.L||(0,t.v)(e,"html,body")||!on(e)||(0,t.M)(e)||(0,t.x)(
e,"canvas"))return!1;if((0,t.N)(e))return!0;let r=sn(e),n=r.reduce((l,i)=>l+(0,t.t)(i).height,0)>.8*e.clientHeight;return r.length>0&&(n||(0,t.Q)(e).length>0)}function sn(e){
for(let r of[e,...p(e).slice(0,40)]){let n=(0,t.O)(r,100),l=n[n.length>>1];if(!l||n.length<be||!/\S/.test((0,t.d)(r)??""))continue;let{left:i,top:o}=(0,t.t)(l),
a=u=>(0,t.t)(u).left===i&&(0,t.t)(u).top!==o,s=n.filter(u=>u===l||a(u));if(s.length>=be)return s}return[]}async function Mt(e,r){let n=()=>`${Math.round((0,t.P)(
e)[0])} ${k(e)}`,[l,[i,o]]=[n(),(0,t.fa)((0,t.t)(e))],a={deltaY:r*li,clientX:i,clientY:o,bubbles:!0,cancelable:!0,composed:!0};(sn(e)[0]??e).dispatchEvent(new WheelEvent(
"wheel",a));for(let s=0;s<ii&&n()===l;s++)await _();return n()!==l}var ye=new WeakMap;async function si(e){let r=(0,t.Db)(e);if(!r||!(0,t.M)(r)||performance.now()<
(ye.get(r)??0))return;ye.set(r,performance.now()+ve/2);let n=l=>l.composedPath().includes(r)&&l.preventDefault();S(r).addEventListener("wheel",n,{passive:!1,signal:AbortSignal.
timeout(ve)}),await _(),await _()}function ui([e,r]){let n=(0,t.C)(document,e,r),l=p(document,"canvas,iframe,embed,object").map(t.t);return!n||(0,t.E)(n)||l.some(
i=>i.left<=e&&e<=i.right&&i.top<=r&&r<=i.bottom)?null:`${[n,...p(n).slice(0,200)].map(t.t).map(i=>[i.top,i.left,i.height])} ${k((0,t.F)(n)??n).replace(/\d+:[\d:]+/g,
"").slice(0,2e3)}`}var di=400,un=6,V=new Map;async function ci(e,r,n){let l=e===null?null:(0,t.Hb)(e),i=e===null?void 0:V.get(e)?.deref();if((0,t.mb)(l))return i?.
isConnected?lt(i):l;let o=l&&(0,t.Na)(l)?.kind==="editor"?(0,t.Pa)(l):null,a=()=>l?Yt(l,r,n):yi(r,n);if(r&&!o){let[u,d]=[b(l),a()],c=u.filter(f=>!d||!(0,t.G)(d,
f));await an(l||d?c:p(document))}let s=o??a();return V.size>un&&V.clear(),s&&e!==null&&V.set(e,new WeakRef(s)),s&&lt(s)}async function fi(){let e=p(document);for(let n of e){
let l=(0,t.E)(n)??((0,t.f)(n)==="iframe"?(0,t.ib)(n):null);for(let i of l?p(l):[])e.push(i)}await an(e);let r=[];for(let n of e){let l=B(n,0,1)&&!r.some(i=>(0,t.G)(
n,i));(J(n)||(l||B(n,1,0))&&(0,t.$b)(n).length)&&r.push(n)}return r.filter(n=>!r.some(l=>l!==n&&(0,t.G)(l,n))).sort((n,l)=>(0,t.ea)(F(l))-(0,t.ea)(F(n))).slice(
0,un).map(lt)}function pi(e){let r=(0,t.Db)(e),n=i=>(0,t.$b)(i).some(o=>o==="left"||o==="right"),l=r&&[r,...p(r)].find(i=>B(i,0,1)&&n(i));return l?lt(l):null}function lt(e){
let r=(0,t.e)(e),n=e===(0,t.o)(r),l=Math.min((0,t.ea)((0,t.t)(e)),innerWidth*innerHeight/2);!n&&(0,t.ea)(F(e))<.9*l&&U(e,"nearest");let i=H(r,(0,t.fa)(F(e)),!1),
o=!n&&(!Ee(e)||J(e));return{key:(0,t.Bb)(e),takesWheel:o,point:i.point,screen:it(e)}}function F(e){let r=(0,t.e)(e),n=(0,t.o)(r)??e,l={left:0,top:0,right:n.clientWidth,
bottom:n.clientHeight};if(e===n)return l;let i=(0,t.t)(e),[o,a]=[i.left+e.clientLeft,i.top+e.clientTop];return(0,t.ga)(l,{left:o,top:a,right:o+e.clientWidth,bottom:a+
e.clientHeight})}function it(e){let r=F(e),[n,l]=(0,t.fa)(r),i=(s,u,d)=>{let c=s?(0,t.ca)(r):(0,t.ba)(r),f=0;for(let m=0;m<4;m++){let v=u+d*(f+2),g=mi(e,s?[n,v]:
[v,l]),y=g&&d*((s?d>0?g.bottom:g.top:d>0?g.right:g.left)-u);if(!y||y<=f||y>.45*c)break;f=y}return f},o=(0,t.ba)(r)-i(0,r.left,1)-i(0,r.right,-1),a=(0,t.ca)(r)-i(
1,r.top,1)-i(1,r.bottom,-1);return[Math.max(o,20),Math.max(a,20)]}function mi(e,r){let n=(0,t.Ta)(e,r);if(n&&!(0,t.G)(n,e)&&!(0,t.G)(e,n))return(0,t.t)(n);for(let l=n;l&&
l!==e&&!(0,t.G)(e,l);l=(0,t.F)(l))if(/fixed|sticky/.test(getComputedStyle(l).position))return(0,t.t)(l);return null}function hi(e,r,n){let l=(0,t.Db)(e);if(!l||
r>0&&J(l)&&(0,t.R)(l))return;let{scrollLeft:i,scrollTop:o}=l,a=([d,c])=>l.scrollTo({left:i+n*d,top:o+r*c,behavior:"instant"}),s=it(l);a(s);let u=it(l);(u[0]<s[0]||
u[1]<s[1])&&a([Math.min(s[0],u[0]),Math.min(s[1],u[1])])}function gi(e,r){let[n,l]=[(0,t.Db)(e),(0,t.Db)(r)];if(!n?.isConnected||!l)return 0;let[i,o]=[F(l),it(l)[1]],
a=[0,(0,t.t)(n).top],s=(0,t.e)(n);return((s===(0,t.e)(l)?a[1]:H(s,a,!1).point[1])-(i.bottom-o))/o}async function bi(e,r,n){let l=(0,t.Db)(e);if(!l?.isConnected)
return{refused:"gone"};let i=J(l),o=()=>i?Math.round((0,t.P)(l)[0]):l.scrollTop,a=()=>(i?`${o()} `:"")+we(l),s=()=>a()!==n&&(!!a()||n==="");for(let c=performance.
now()+di;n!==null&&performance.now()<c;){let f=o();if(await _(),s()&&(!i||o()===f))break}let u=we(l),d=(0,t.Y)(r,u)>=0||u.includes(r)&&vi(r,l);return{position:[
l.scrollLeft,o()],content:a(),hasWords:d}}var vi=(e,r)=>p(r,":not(:has(*))").some(n=>(0,t.Y)(e,(0,t.H)((0,t.d)(n)).toLowerCase())>=0),we=e=>(0,t.H)(k(e)).toLowerCase().
slice(-2e5),J=e=>(0,t.M)(e)&&on(e)&&!(0,t.v)(e,"html,body");function Yt(e,r,n){for(let l of b(e)){if(B(l,r,n))return l;let i=(0,t.v)(l,"[role=grid],[role=treegr\
id],[role=table]")&&dn(l,r,n);if(i)return i}return e&&(0,t.e)(e)!==document?Yt(S(e).frameElement,r,n):null}function dn(e,r,n){return p(e).filter(l=>B(l,r,n)).sort(
(l,i)=>i.clientWidth*i.clientHeight-l.clientWidth*l.clientHeight)[0]??null}function yi(e,r){let n=(0,t.C)(document,innerWidth/2,innerHeight/2),l=Yt(n,e,r),i=(0,t.o)(
document);return!(n&&(0,t.w)(n,K))&&i&&B(i,e,r)?i:l||n&&(0,t.f)(n)==="iframe"?l:dn(document,e,r)}function B(e,r,n){let l=r!==0&&e.scrollHeight>e.clientHeight+1,
i=n!==0&&e.scrollWidth>e.clientWidth+1;if((r||i)&&J(e))return!0;if(!l&&!i)return!1;let o=(0,t.e)(e);if(e===(0,t.o)(o))return!0;if(e===(0,t.k)(o)&&getComputedStyle(
o.documentElement).overflow==="visible")return!1;let{overflowX:a,overflowY:s}=getComputedStyle(e);return l&&/auto|scroll/.test(s)||i&&/auto|scroll/.test(a)?!0:l&&
s==="hidden"&&(0,t.$b)(e).some(u=>u==="above"||u==="below")}var wi=2e3;function ki(){let e=(0,t.j)(document);Element.prototype.animate.call(e,{overscrollBehaviorX:[
"none","none"]},wi)}var cn=5,xi=24;async function Si(e){await _();let r=(0,t.Db)(e);if(!r?.isConnected)return{refused:"gone"};let n=(0,t.f)(r)==="input"?r.value:
(0,t.r)(r,"aria-valuenow"),l=b(r,3).map(a=>p(a,"output").filter(s=>Ci(s,r,a))),i=(0,t.r)(r,"aria-valuetext")??l.flat().map(k)[0]??"",o=b(r,cn).map(a=>ke(Mi(a,r),
r));return{own:n===null?null:Number(n),ends:(0,t.ya)(r)?.map(Number)??[],words:i,named:ke(i,r),around:o.find(a=>a.length)??[],decimalMark:(0,t.rb)(r)}}function Ci(e,r,n){
let l=(0,t.r)(e,"for");return l?l===(0,t.r)(r,"id"):p(n,"input,[role=slider]").length===1}function Mi(e,r){let n=p(e,"input:not([type=password],[type=range])").
filter(l=>l!==r);return[k(e),...n.map(l=>l.value)].join(`
`)}function ke(e,r){return(0,t.qb)(e).replaceAll("\u2212","-").match(/(?:(?<![\d\s]\s?)-)?\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}| 000(?!\d))*/g)?.slice(0,xi).map(
n=>(0,t.sb)(n,(0,t.rb)(r)))??[]}function fn(e){for(let r of b((0,t.Db)(e),cn)){let n=(0,t.t)(r),l=n.height>n.width,[i,o]=l?[n.height,n.width]:[n.width,n.height];
if(i>=50&&o<=70&&i>=2.5*o)return[i,l]}return null}function Wi(e){let r=(0,t.Db)(e);if(!r||getComputedStyle(r).position!=="absolute")return!1;let{width:n,height:l}=(0,t.t)(
r);return Math.max(n,l)<=48&&!!fn(e)}var Ei={viewportOnly:!1,tagText:!1,tagWords:[],onHover:!1,weakControls:!1,pixels:!1,clearOverlay:!1,structure:!1,scope:null,
placement:null,window:null,scrolls:!0,blocked:!1},$i="img,video,canvas,svg,svg *,iframe,object,embed",Ai=5,Ri=.55,Hi=class{constructor(){this.walk=new t.bc(document,
Ei),this.start=[scrollX,scrollY],this.walk.run();for(let e of this.walk.allRendered)e.rect,this.walk.clipping.ofContent(e);this.controls=this.walk.controls.filter(
({rendered:e})=>e.style.visibility==="visible"),this.lines=this.walk.allRendered.flatMap(Ni).sort((e,r)=>e.ink.top-r.ink.top)}stackAt(e,[r,n]){if(!(0,t.ja)(this.
walk.clipping.ofContent(e).drawn,[r,n]))return null;let l=!!e.pinned,i=n+this.start[1]-scrollY;l?this.scrollBack():Math.abs(i-innerHeight/2)>innerHeight/6&&scrollTo(
{top:scrollY+i-innerHeight/2,behavior:"instant"});let o=(0,t.y)(e.element).elementsFromPoint(r,n+this.start[1]-scrollY);return o.length?o:null}beneath({at:e,ink:r},n=(0,t.fa)(
r)){let l=this.stackAt(e,n)??[],i=l.indexOf(e.element);return i<0||l.slice(0,i).some(xe)?null:l.slice(i)}hasAnIntangibleBackdrop({at:e,ink:r}){return this.intangible??=
this.walk.allRendered.filter(({style:n,element:l})=>n.pointerEvents==="none"&&xe(l)),this.intangible.some(n=>!n.within(e)&&(0,t.ja)(n.rect,(0,t.fa)(r)))}scrollBack(){
scrollY!==this.start[1]&&scrollTo({top:this.start[1],behavior:"instant"})}};function Ni(e){let r=e.children.filter(i=>(0,t.a)(i)===t.q&&/[\p{L}\p{N}]/u.test(i.data)),
n=r.length&&Number.parseFloat(e.style.fontSize);if(n<Ai||(0,t.Ka)(e)==="invisible")return[];let l=document.createRange();return r.flatMap(i=>(l.selectNodeContents(
i),[...l.getClientRects()].map(t.aa).filter(o=>(0,t.ba)(o)>2&&(0,t.ca)(o)<2*n).map(o=>{let a=((0,t.ca)(o)-Ri*Math.min(n,(0,t.ca)(o)))/2;return{at:e,node:i,ink:{
...o,top:o.top+a,bottom:o.bottom-a}}})))}function Xt(e){let{backgroundImage:r,boxShadow:n,filter:l,mixBlendMode:i}=getComputedStyle(e),o=l!=="none"&&!l.startsWith(
"drop-shadow")||i!=="normal",a=s=>s.backgroundImage!=="none"||s.position==="absolute"&&(0,t.Da)(s.backgroundColor)[3]>0;return(0,t.v)(e,$i)||r!=="none"||n.includes(
"inset")||o||(0,t.Ia)(e).some(a)}var xe=e=>(0,t.A)(e)&&((0,t.Da)(getComputedStyle(e).backgroundColor)[3]>.3||Xt(e));function ot({node:e,at:r}){return(0,t.Ka)(r)===
"visible"?(0,t.H)(e.data):""}function Gt(e){let r=(0,t.r)(e,"id"),[n]=((0,t.r)(e,"class")??"").trim().split(/\s+/),l=r?`#${r}`:n?`.${n}`:"";return(0,t.f)(e)+(/^[#.][\w-]{1,40}$/.
test(l)?l:"")}var pn=8,Li="[aria-hidden=true],[inert],[tabindex='-1']:is(a,button,input)",Se="dialog,:popover-open,[aria-modal=true],[role$=dialog],[role=menu],\
[role=listbox],[role=tooltip]";function qt(e){return e.controls.filter(({usable:r,transparent:n,box:l,element:i,reason:o})=>r&&!n&&(o==="native"||o==="role")&&Math.
min((0,t.ba)(l),(0,t.ca)(l))>=pn&&!(0,t.w)(i,Li))}function _t(e,r,n,l){let i=r.text||n.given(r.subject)||n.implied(r.element);return{kind:e,at:r.rendered,box:r.
box,words:(0,t.H)(i),detail:l}}function*Oi(e,r){let{positioned:n,clipping:l}=e.walk;for(let i of qt(e).sort((o,a)=>o.box.top-a.box.top)){let{element:o,rendered:a,
content:s,box:u,text:d}=i,c=a.level==="inline"&&(0,t.u)(o).length!==1,f=(0,t.ia)(l.ofBox(a).drawn,u,pn);if(!d&&a.name==="a"||c||i.inner.length||!f)continue;let m=(0,t.fa)(
s??u),v=m[1]<l.page.top+innerHeight||m[1]>l.page.bottom-innerHeight,g=W=>(0,t.ja)(W.rect,m)&&!a.within(W)&&!W.within(a);if(!v&&!n.some(g))continue;let y=e.stackAt(
a,m),M=y?.[0];!M||!y.includes(o)||(0,t.Ua)(M,o)||Ti(M,i)||(yield _t("covered",i,r,`is covered by ${Gt(M)}, which takes its clicks`))}}function Ti(e,{element:r,text:n,
rendered:l}){let i=(0,t.w)(e,"a[href],button");if(i&&(!n||i.href&&i.href===r.href)||(0,t.w)(e,Se))return!0;let o=e;for(let c=e;c&&!(0,t.G)(r,c);c=(0,t.F)(c)){let{
position:f}=getComputedStyle(c),m=(0,t.t)(c),v=(0,t.ea)(m)>.5*innerWidth*innerHeight&&!!(0,t.x)(document.documentElement,Se),g=!l.pinned&&scrollY>0&&scrollY+innerHeight<
document.body.scrollHeight-1;if(/fixed|sticky/.test(f)&&(v||g))return!0;o=c}let a=(0,t.F)(o),s=r;for(;(0,t.F)(s)&&(0,t.F)(s)!==a;)s=(0,t.F)(s);let[u,d]=[(0,t.t)(
s),(0,t.t)(o)];return(0,t.xb)(s)===(0,t.xb)(o)&&(0,t.ea)((0,t.ga)(u,d))>.8*Math.max((0,t.ea)(u),(0,t.ea)(d))}function*Ii(e,r){let{clipping:n}=e.walk;for(let l of qt(
e)){let{rendered:i,box:o}=l,a=i.pinned?.position==="fixed"?n.viewport:n.page,s=(0,t.ea)((0,t.ga)(o,a))/(0,t.ea)(o);if(s>.5||(0,t.ha)(n.ofBox(i).reach,o)!==s>0)continue;
let u=i.parent,d=i.outOfFlow;for(;u&&!(0,t.ha)(u.rect,a);u=u.parent)d||=u.outOfFlow||u.style.transform!=="none"||u.position==="relative";let c=!1;for(let m=i.parent;m?.
parent?.parent;m=m.parent)c||=m.style.overflow!=="visible"&&!(m.position==="fixed"&&m.style.overflow==="hidden");if(!u||c||!s&&(d||i.style.transform!=="none"))continue;
let f=e.stackAt(u,(0,t.fa)((0,t.ga)(u.rect,a)))?.[0];f&&(0,t.G)(f,u.element)&&(yield _t("off-screen",l,r,"lies off the screen, where no scrolling reaches it"))}}
function*Di(e,r){let n=({text:a,subject:s,element:u})=>!!(a||r.given(s)||r.implied(u)||(0,t.r)(u,"placeholder"))||(0,t.v)(u,"input:is([type=submit],[type=reset]\
,[type=button][value]),[role=option],[role$=cell]"),l=({element:a})=>a.href,i=qt(e).filter(({placed:a})=>a),o=new Set(e.controls.filter(n).map(l));for(let a of i){
let s=/^[^#]+$/.test(l(a)??"")&&o.has(l(a));!n(a)&&!s&&(yield _t("no-name",a,r,"has no name for a screen reader"))}}var Ce=2,Fi=5;function*Bi(e){for(let r of(0,t._)(
e.lines,n=>n.node)){let n=r[0],{reach:l}=e.walk.clipping.ofContent(n.at),i=r.find(({ink:s})=>(0,t.ba)((0,t.ga)(s,l))>12&&(0,t.ha)(s,l)),o=i&&r.find(({ink:s})=>ji(
s,l));if(!i||!o||Pi(n.at,o.ink))continue;let a=(0,t.ga)(i.ink,l);e.beneath(i,(0,t.fa)(a))&&(yield{kind:"cut-off",at:n.at,box:a,words:ot(n),detail:"is cut off by\
 the edge of its box"})}}function ji(e,r){let n=(0,t.ga)(e,r);return(0,t.ba)(e)-(0,t.ba)(n)>Fi||(0,t.ca)(n)<.7*(0,t.ca)(e)}function Pi(e,r){for(let n=e,l=0;n;n=
n.parent,l++){let{style:i}=n;if(i.textOverflow==="ellipsis"||i.webkitLineClamp!=="none"||i.maskImage!=="none"||i.animationName!=="none")return!0;if(i.overflow!==
"visible"&&!(0,t.ia)(n.rect,r)){let o=r.right>n.rect.right||r.left<n.rect.left;return!!(o&&l>0&&n.element.scrollWidth>1.3*(0,t.ba)(n.rect)&&n.parent?.parent)||!o&&
(i.maxHeight!=="none"||Xt(n.element))&&!n.control}if(i.transform!=="none"&&Math.abs(new DOMMatrixReadOnly(i.transform).e)>(0,t.ba)(r))return!0}return!1}function*zi(e){
let{lines:r,walk:n}=e,l=new Set;for(let[i,o]of r.entries())for(let a=i+1;!l.has(o.node)&&(r[a]?.ink.top??1/0)<o.ink.bottom;a++){let s=r[a];if(s.node===o.node||s.
at.pinned!==o.at.pinned||!(0,t.ha)(o.ink,s.ink))continue;let u=[o,s].map(m=>n.clipping.ofContent(m.at).drawn).reduce(t.ga,(0,t.ga)(o.ink,s.ink)),d=Math.min((0,t.ca)(
o.ink),(0,t.ca)(s.ink));if((0,t.da)(u)||(0,t.ba)(u)<d||(0,t.ca)(u)<.4*d)continue;let[c,f]=[ot(o),ot(s)];!c||!f||c.includes(f)&&(0,t.ia)(o.ink,s.ink,3)||[o,s].some(
m=>m.at.opacity<.3||!e.beneath(m,(0,t.fa)(u)))||(l.add(o.node).add(s.node),yield{kind:"overlap",at:o.at,box:u,words:c,detail:`overlaps the text of ${Gt(s.at.element)}`})}}
function*Yi(e){for(let[r]of(0,t._)(e.lines,n=>n.at)){let{at:n,ink:l}=r;if(n.control?.disabled||n.ariaDisabled||(0,t.w)(n.element,"svg,:disabled,[aria-hidden=tru\
e]")||(0,t.La)(n.style)||(0,t.Da)(n.style.webkitTextFillColor)[3]<.05)continue;let i=[];for(let u=n;u;u=u.parent)i.push(u.element);if(Me(n,i)>=Ce)continue;let o=[
.2,.8].map(u=>[l.left+u*(0,t.ba)(l),(0,t.fa)(l)[1]]),a=Math.max(...o.map(u=>Me(n,e.beneath(r,u))));if(a>=Ce||e.hasAnIntangibleBackdrop(r))continue;let s=`has a \
contrast of only ${a.toFixed(1)} to 1`;yield{kind:"contrast",at:n,box:l,words:ot(r),detail:s}}}function Me(e,r){let n=[];for(let s of r??[]){if(Xt(s))return 1/0;
if(n.push((0,t.Da)(getComputedStyle(s).backgroundColor))&&n.at(-1)?.[3]===1)break}let l=n.reduceRight((s,u)=>We(u,u[3],s),(0,t.Da)((0,t.Ja)(e))),i=(0,t.Da)(e.style.
webkitTextFillColor),[o,a]=[We(i,i[3]*e.opacity,l),l].map(Xi);return r?(Math.max(o,a)+.05)/(Math.min(o,a)+.05):1/0}function We(e,r,n){let l=i=>r*e[i]+(1-r)*n[i];
return[l(0),l(1),l(2),1]}function Xi([e,r,n]){let l=i=>i<=10?i/255/12.92:((i/255+.055)/1.055)**2.4;return .2126*l(e)+.7152*l(r)+.0722*l(n)}var Gi=2**30,mn=60,qi=8;
function _i(){let[e,r,n]=[new Hi,new t.$,new t.nb],l=[Ki,Oi,Ii,Bi,zi,Yi],i;try{i=[...l,Ui,Di].flatMap(u=>[...u(e,r)])}finally{e.scrollBack()}let o=[...new Set(i.
map(({at:u})=>u))],a=(0,t.Ab)(o.map(u=>({element:u.element,shown:u.element,rendered:u,identifiedByAddress:!1,part:Gi})),0,r),s=new Map(o.map((u,d)=>[u,a[d]]));return i.
map(({kind:u,at:d,box:c,words:f,detail:m})=>({kind:u,detail:m,words:f.slice(0,4*mn),selector:Gt(d.element),box:(0,t.gb)([scrollX,scrollY,1,1],c),key:s.get(d),controlKey:(d.
control&&(0,t.Cb)(d.control.element))??null,path:n.of(d.element)}))}function*Ki({walk:{clipping:e,allRendered:r}}){let{clientWidth:n}=(0,t.o)(document)??document.
documentElement,{page:l}=e,i=Math.round((0,t.ba)(l)-Math.max(n,Math.min(innerWidth,outerWidth||innerWidth)));if(i<=2)return;let o=getComputedStyle(document.documentElement).
direction==="rtl",a=r.filter(d=>{let{reach:c}=e.ofBox(d);return(o?Math.max(d.rect.left,c.left)-l.left:l.right-Math.min(d.rect.right,c.right))<2&&d.pinned?.position!==
"fixed"}),s=r.findLast(d=>d.textCount&&d.element.scrollWidth>=i+(0,t.ba)(d.rect)),u=a[0]??s??r[0];u&&(yield{kind:"sideways",at:u,box:u.rect,words:"",detail:`mak\
es the page scroll sideways by ${i} px`})}function*Ui({walk:e}){for(let r of e.allRendered.filter(({name:n})=>n==="img")){let{complete:n,naturalWidth:l,currentSrc:i,
alt:o}=r.element,a=r.style.visibility==="visible"&&(0,t.ha)(r.rect,e.clipping.ofBox(r).reach);if(!n||l||!i||!a)continue;let s=/^http/.test(i)?` (${new URL(i).pathname.
slice(-mn)})`:"";Math.min((0,t.ba)(r.rect),(0,t.ca)(r.rect))>=qi&&(yield{kind:"broken-picture",at:r,box:r.rect,words:(0,t.H)(o),detail:`did not load${s}`})}}return Cn(Ji);})();
Object.assign(reading, exported, { canAct: true });
})
