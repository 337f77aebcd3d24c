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

  // tagger_js/src/inspector.ts
  var inspector_exports = {};
  __export(inspector_exports, {
    start: () => start
  });
  function start() {
    const details = document.getElementById("details");
    const light = (event) => {
      const source = event.target.closest("[data-tag]");
      if (!source) return;
      for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
      for (const twin of document.querySelectorAll(`[data-tag="${source.dataset.tag}"]`)) {
        twin.classList.add("lit");
        if (twin.dataset.details) details.textContent = twin.dataset.details;
        if (twin !== source) twin.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    };
    document.addEventListener("mouseover", light);
    document.addEventListener("focusin", light);
  }
  return __toCommonJS(inspector_exports);
})();
return exported;
})
