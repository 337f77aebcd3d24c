(() => { // Built from tagger_js/src by `npm run build`. Do not edit.
"use strict";
var exported = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // tagger_js/src/bridge.ts
  var bridge_exports = {};
  __export(bridge_exports, {
    addressOf: () => addressOf,
    callOnHandle: () => callOnHandle,
    callOnKept: () => callOnKept,
    elementAt: () => elementAt,
    keep: () => keep
  });

  // tagger_js/src/dom.ts
  function getter(prototype, key) {
    const get = Object.getOwnPropertyDescriptor(prototype, key)?.get;
    return (owner) => get.call(owner);
  }
  var nodeType = getter(Node.prototype, "nodeType");
  var firstChild = getter(Node.prototype, "firstChild");
  var nextSibling = getter(Node.prototype, "nextSibling");
  var parentNode = getter(Node.prototype, "parentNode");
  var isConnected = getter(Node.prototype, "isConnected");
  var baseOf = getter(Node.prototype, "baseURI");
  var textContent = getter(Node.prototype, "textContent");
  var ownerDocument = getter(Node.prototype, "ownerDocument");
  var localName = getter(Element.prototype, "localName");
  var namespace = getter(Element.prototype, "namespaceURI");
  var firstElement = getter(Element.prototype, "firstElementChild");
  var nextElement = getter(Element.prototype, "nextElementSibling");
  var previousElement = getter(Element.prototype, "previousElementSibling");
  var openShadowRoot = getter(Element.prototype, "shadowRoot");
  var rootElement = getter(Document.prototype, "documentElement");
  var bodyOf = getter(Document.prototype, "body");
  var titleOf = getter(Document.prototype, "title");
  var urlOf = getter(Document.prototype, "URL");
  var windowOf = getter(Document.prototype, "defaultView");
  var scrollingElement = getter(Document.prototype, "scrollingElement");
  var assignedSlot = getter(Element.prototype, "assignedSlot");
  var ELEMENT_NODE = 1;
  var FRAGMENT_NODE = 11;
  var element = Element.prototype;
  var closedRoots = /* @__PURE__ */ new WeakMap();
  function shadowRootOf(host) {
    return openShadowRoot(host) ?? closedRoots.get(host) ?? null;
  }

  // tagger_js/src/wire.ts
  var SHADOW_STEP = -1;

  // tagger_js/src/paths.ts
  function elementAtAddress(document2, address) {
    let at = document2;
    for (const step of address) {
      if (!at) break;
      if (step === SHADOW_STEP) at = shadowRootOf(at);
      else {
        at = firstChild(at);
        for (let index = 0; at && index < step; index++) at = nextSibling(at);
      }
    }
    return at && nodeType(at) === ELEMENT_NODE ? at : null;
  }

  // tagger_js/src/bridge.ts
  function addressOf(element2) {
    const upwards = [];
    let at = element2;
    for (let parent = parentNode(at); parent; parent = parentNode(at)) {
      let index = 0;
      for (let child = firstChild(parent); child && child !== at; child = nextSibling(child)) index++;
      upwards[upwards.length] = index;
      at = parent;
      if (nodeType(parent) === FRAGMENT_NODE) {
        upwards[upwards.length] = SHADOW_STEP;
        at = parent.host;
      }
    }
    const address = [];
    for (let i = upwards.length; i--; ) address[address.length] = upwards[i];
    return address;
  }
  function callOnHandle(tagger, [name, args]) {
    return tagger[name]?.(...args);
  }
  function elementAt(address) {
    return elementAtAddress(document, address);
  }
  var homeOf = (token) => /* @__PURE__ */ Symbol.for(`tarsier ${token}`);
  function keep(token, tagger) {
    Object.defineProperty(window, homeOf(token), { value: tagger });
  }
  async function callOnKept(token, name, args) {
    const tagger = window[homeOf(token)];
    return tagger ? [await tagger[name]?.(...args) ?? null] : null;
  }
  return __toCommonJS(bridge_exports);
})();
return exported;
})
