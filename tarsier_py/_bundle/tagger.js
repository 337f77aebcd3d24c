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

  // tagger_js/src/index.ts
  var src_exports = {};
  __export(src_exports, {
    addClosedRoots: () => addClosedRoots,
    addListeners: () => addListeners,
    addressesTo: () => addressesTo,
    aim: () => aim,
    aimInto: () => aimInto,
    arm: () => arm,
    capture: () => capture,
    centreOf: () => centreOf,
    checkedState: () => checkedState,
    disarm: () => disarm,
    elementOf: () => elementOf,
    fileInputOf: () => fileInputOf,
    focus: () => focus,
    giveKeysTo: () => giveKeysTo,
    insertText: () => insertText,
    isLeaving: () => isLeaving,
    isLoading: () => isLoading,
    ownDocument: () => ownDocument,
    pathsTo: () => pathsTo,
    prepareToFill: () => prepareToFill,
    removeOverlay: () => removeOverlay,
    scrollByScreens: () => scrollByScreens,
    selectOptions: () => selectOptions,
    showOverlay: () => showOverlay,
    staleness: () => staleness,
    takeSuspectHosts: () => takeSuspectHosts,
    throughFrame: () => throughFrame,
    viewportSize: () => viewportSize,
    watchDeparture: () => watchDeparture
  });

  // tagger_js/src/geometry.ts
  var NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };
  function plain(rect) {
    return { left: rect.left, top: rect.top, right: rect.right, bottom: rect.bottom };
  }
  var width = (rect) => rect.right - rect.left;
  var height = (rect) => rect.bottom - rect.top;
  var isEmpty = (rect) => rect.right <= rect.left || rect.bottom <= rect.top;
  var area = (rect) => isEmpty(rect) ? 0 : width(rect) * height(rect);
  var centre = (rect) => [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];
  function intersection(a, b) {
    return {
      left: Math.max(a.left, b.left),
      top: Math.max(a.top, b.top),
      right: Math.min(a.right, b.right),
      bottom: Math.min(a.bottom, b.bottom)
    };
  }
  function union(a, b) {
    return {
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom)
    };
  }
  function overlaps(a, b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }
  function encloses(outer, inner, slackPx = 1) {
    return inner.left >= outer.left - slackPx && inner.top >= outer.top - slackPx && inner.right <= outer.right + slackPx && inner.bottom <= outer.bottom + slackPx;
  }
  function holds(rect, [x, y]) {
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
  }
  function onOneLine(a, b) {
    return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(height(a), height(b));
  }
  function samplePoints(rect) {
    const points = [];
    for (const y of SHARES)
      for (const x of SHARES) points.push([rect.left + x * width(rect), rect.top + y * height(rect)]);
    return points;
  }
  var SHARES = [0.5, 0.1, 0.9];

  // tagger_js/src/control.ts
  var WEAK = /* @__PURE__ */ new Set(["cursor", "listener", "toggle", "focusable"]);
  var Control = class {
    constructor(element2, visit, reason, outer) {
      this.element = element2;
      this.visit = visit;
      this.reason = reason;
      this.outer = outer;
      this.slot = null;
      /** The text that it draws itself, outside any control within it. */
      this.text = "";
      /** The area of its content, which can lie outside its own box. */
      this.content = null;
      this.inner = [];
      /** False for one that shows but cannot be used. */
      this.usable = true;
      this.disabled = false;
      /** A native control that a page has made see-through in order to draw its own. */
      this.transparent = false;
      this.labelled = false;
      /** Whether it draws a picture outside any control within it. */
      this.pictured = false;
      this.followsText = false;
      this.subject = element2;
      this.box = visit.rect;
    }
    get weak() {
      return this.reason !== "native" && WEAK.has(this.reason);
    }
    get placed() {
      return this.slot !== null;
    }
    addPicture(rect) {
      this.pictured = true;
      if (this.visit.level === "inline" && !isEmpty(this.box) && !isEmpty(rect)) this.box = union(this.box, rect);
    }
    place() {
      this.slot = { control: this };
      return this.slot;
    }
    drop() {
      if (this.slot) this.slot.control = null;
      this.slot = null;
    }
    takeOver(other) {
      this.slot = other.slot;
      if (this.slot) this.slot.control = this;
      this.text = other.text;
      other.slot = null;
    }
  };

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
  var TEXT_NODE = 3;
  var CDATA_NODE = 4;
  var DOCUMENT_NODE = 9;
  var FRAGMENT_NODE = 11;
  var HTML_NAMESPACE = "http://www.w3.org/1999/xhtml";
  var element = Element.prototype;
  var attribute = (of, name) => element.getAttribute.call(of, name);
  var attributeNames = (of) => element.getAttributeNames.call(of);
  var boundingRect = (of) => element.getBoundingClientRect.call(of);
  var clientRects = (of) => element.getClientRects.call(of);
  var matches = (of, selector) => element.matches.call(of, selector);
  var closest = (of, selector) => element.closest.call(of, selector);
  var find = (within, selector) => element.querySelector.call(within, selector);
  var rootOf = (node) => Node.prototype.getRootNode.call(node);
  var isRendered = (of, options) => element.checkVisibility.call(of, options);
  function findAll(within, selector) {
    const type = nodeType(within);
    const owner = type === ELEMENT_NODE ? Element : type === FRAGMENT_NODE ? DocumentFragment : Document;
    return owner.prototype.querySelectorAll.call(within, selector);
  }
  function elementAt(root, x, y) {
    const owner = nodeType(root) === FRAGMENT_NODE ? ShadowRoot : Document;
    return owner.prototype.elementFromPoint.call(root, x, y);
  }
  var closedRoots = /* @__PURE__ */ new WeakMap();
  function shadowRootOf(host) {
    return openShadowRoot(host) ?? closedRoots.get(host) ?? null;
  }
  function drawnParent(child) {
    const parent = parentNode(child);
    if (!parent) return null;
    if (nodeType(parent) === FRAGMENT_NODE) return parent.host ?? null;
    if (nodeType(parent) !== ELEMENT_NODE) return null;
    return assignedSlot(child) ?? slotInClosedRoot(child, parent) ?? parent;
  }
  function slotInClosedRoot(child, host) {
    const root = closedRoots.get(host);
    if (!root) return void 0;
    return [...findAll(root, "slot")].find((slot) => slot.assignedNodes().includes(child));
  }
  function drawnWithin(inner, outer) {
    for (let at2 = inner; at2; at2 = drawnParent(at2)) if (at2 === outer) return true;
    return false;
  }
  function singleSpaced(text) {
    return /[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text;
  }
  function squeeze(text) {
    return text ? singleSpaced(text).trim() : "";
  }

  // tagger_js/src/listeners.ts
  var byId = /* @__PURE__ */ new Map();
  var listening = /* @__PURE__ */ new Set();
  function introduce(ids, nodes) {
    nodes.forEach((node, index) => {
      byId.set(ids[index], new WeakRef(node));
      noteClosedRoots(node);
    });
  }
  function noteClosedRoots(node) {
    for (let root = rootOf(node); nodeType(root) === FRAGMENT_NODE; root = rootOf(root.host)) {
      const shadow = root;
      if (!shadow.host) return;
      if (shadow.mode === "closed") closedRoots.set(shadow.host, shadow);
    }
  }
  function withListeners(ids, read) {
    const current = new Set(ids);
    for (const [id, reference] of byId) {
      const node = current.has(id) ? reference.deref() : void 0;
      if (!node) byId.delete(id);
      else if (nodeType(node) === ELEMENT_NODE) listening.add(node);
    }
    try {
      return read();
    } finally {
      listening.clear();
    }
  }

  // tagger_js/src/interactable.ts
  var WIDGET_ROLES = /* @__PURE__ */ new Set([
    ...["button", "link", "checkbox", "radio", "switch", "tab", "option", "treeitem", "slider"],
    ...["menuitem", "menuitemcheckbox", "menuitemradio", "combobox", "textbox", "searchbox", "spinbutton"]
  ]);
  var FIELDS = /* @__PURE__ */ new Set(["input", "select", "textarea"]);
  var NAMES_OF_CONTROLS = /* @__PURE__ */ new Set([...FIELDS, "a", "button", "summary", "video", "audio", "label", "body"]);
  var LISTS = /* @__PURE__ */ new Set(["ul", "ol", "tbody", "table", "menu"]);
  var POINTER_CURSORS = /* @__PURE__ */ new Set(["pointer", "grab", "move", "zoom-in", "zoom-out"]);
  var HANDLER_ATTRIBUTES = "[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]";
  var TOGGLE_ATTRIBUTES = "[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]";
  var MARKS_OF_A_CONTROL = `[role],[inert],[aria-disabled],[contenteditable],[tabindex],${HANDLER_ATTRIBUTES},${TOGGLE_ATTRIBUTES}`;
  var TALLEST_PART_PX = 80;
  var LABEL_OPERATED = "input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";
  function reasonToTag(visit) {
    const mayBe = visit.marked || visit.pointer || NAMES_OF_CONTROLS.has(visit.name) || listening.has(visit.element);
    if (!mayBe) return null;
    if (isNativeControl(visit)) return "native";
    if (startsEditing(visit)) return "editable";
    if (hasWidgetRole(visit)) return "role";
    if (operatesAnInput(visit)) return "label";
    if (startsPointerCursor(visit)) return "cursor";
    if (listensForClicks(visit)) return "listener";
    if (opensSomething(visit)) return "toggle";
    return takesFocusUnderListener(visit) ? "focusable" : null;
  }
  var isField = (name) => FIELDS.has(name);
  var hasPointerCursor = (style) => POINTER_CURSORS.has(style.cursor);
  function hrefAttribute(element2) {
    return attribute(element2, "href") ?? attribute(element2, "xlink:href");
  }
  function isNativeControl({ name, element: element2, parent, replica }) {
    if (name === "a") return replica.attributes.href !== null;
    if (name === "summary") return parent?.name === "details";
    if (name === "video" || name === "audio") return attribute(element2, "controls") !== null;
    return name === "button" || FIELDS.has(name);
  }
  function startsEditing({ element: element2, name, parent }) {
    if (name !== "body" && attribute(element2, "contenteditable") === null) return false;
    const parentEdits = name !== "body" && parent?.element?.isContentEditable;
    return element2.isContentEditable === true && !parentEdits;
  }
  function hasWidgetRole({ role, element: element2 }) {
    if (role === "gridcell") return attribute(element2, "tabindex") !== null;
    return role !== null && WIDGET_ROLES.has(role);
  }
  function operatesAnInput({ name, element: element2 }) {
    const input = name === "label" ? element2.control : null;
    return !!input && matches(input, LABEL_OPERATED);
  }
  function isPassive({ name, inLabel, control }) {
    const inButtonOrEditor = control?.visit.name === "button" || control?.reason === "editable";
    return name === "html" || name === "body" || name === "iframe" || inLabel || inButtonOrEditor;
  }
  function startsPointerCursor(visit) {
    const { parent, control } = visit;
    if (!visit.pointer || isPassive(visit) || control && !control.weak) return false;
    return !parent?.pointer || control?.reason === "cursor" && (LISTS.has(parent.name) || holdsChoices(parent));
  }
  var choiceLists = /* @__PURE__ */ new WeakMap();
  function holdsChoices(list) {
    if (list.control?.visit !== list || list.name !== "div") return false;
    if (!choiceLists.has(list)) {
      const kinds = [...list.element.children].map((child) => `${localName(child)} ${child.classList[0]}`);
      choiceLists.set(list, kinds.length >= 3 && kinds.every((kind) => kind === kinds[0] && kind.startsWith("div ")));
    }
    return choiceLists.get(list) === true;
  }
  function listensForClicks(visit) {
    return (listening.has(visit.element) || matches(visit.element, HANDLER_ATTRIBUTES)) && !isPassive(visit);
  }
  function opensSomething(visit) {
    return !visit.control && matches(visit.element, TOGGLE_ATTRIBUTES) && !isPassive(visit) && height(visit.rect) < TALLEST_PART_PX;
  }
  function takesFocusUnderListener(visit) {
    if (visit.control?.reason !== "listener") return false;
    return attribute(visit.element, "tabindex") === "0" && height(visit.rect) < TALLEST_PART_PX;
  }
  function isDisabled(element2) {
    if (matches(element2, ":disabled,[aria-disabled=true],[aria-disabled=true] *")) return true;
    const host = drawnParent(element2);
    return !!host && localName(host).includes("-") && attribute(host, "aria-disabled") === "true";
  }

  // tagger_js/src/text.ts
  var LEAST_TEXT_HEIGHT_PX = 4;
  var MOST_MEASURED_LINES = 300;
  var MOST_ELIDED_CHARACTERS = 300;
  var UNDRAWN = /(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;
  function drawable(text) {
    return /[^\t\n -~]/.test(text) ? text.replace(UNDRAWN, "$1") : text;
  }
  function trimmed(spaced) {
    const text = drawable(spaced);
    const body = text.trim();
    if (body.length === text.length) return { lead: "", body, trail: "" };
    return { lead: text.slice(0, text.length - text.trimStart().length), body, trail: text.slice(text.trimEnd().length) };
  }
  function cased(text, transform, startsWord) {
    if (transform === "none") return text;
    if (transform === "uppercase") return text.toUpperCase();
    if (transform === "lowercase") return text.toLowerCase();
    if (transform !== "capitalize") return text;
    return text.replace(
      /(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu,
      (letter, at2) => at2 > 0 || startsWord ? letter.toUpperCase() : letter
    );
  }
  function isLigatureIcon(text, style) {
    return /^\s*[a-z][a-z\d_]+\s*$/.test(text) && /^[^,]*(icon|symbols)/i.test(style.fontFamily);
  }
  function isStruck(visit, text) {
    visit.struck ??= decorationsOf(visit).includes("line-through");
    if (visit.struck || !PRICE.test(text)) return visit.struck;
    return hasLineAcross(visit) || !!visit.parent && hasLineAcross(visit.parent);
  }
  function decorationsOf(visit) {
    let decorations = visit.style.webkitTextDecorationsInEffect;
    if (decorations) return decorations;
    decorations = "";
    for (let at2 = visit, depth = 0; at2 && depth < 4; at2 = at2.parent, depth++) {
      decorations += at2.style.textDecorationLine;
    }
    return decorations;
  }
  var PRICE = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;
  function hasLineAcross(visit) {
    return [visit.replica.styleBefore, visit.replica.styleAfter].some((line) => {
      if (line.content !== '""' || line.position !== "absolute") return false;
      const [top = 0, thickness = 0, length = 0] = [line.top, line.height, line.width].map(Number.parseFloat);
      const { rect } = visit;
      return thickness <= 3 && length > 0.8 * width(rect) && Math.abs(top / height(rect) - 0.5) < 0.2;
    });
  }
  var TextMeter = class {
    constructor(document2) {
      this.range = Document.prototype.createRange.call(document2);
    }
    /** The visible part of `text`, which starts at `start` of the node, or null. */
    run(node, text, start, clip, visit) {
      const end = start + text.length;
      const lines = this.lines(node, start, end);
      const first = lines[0];
      if (!first) return null;
      const box2 = lines.length === 1 ? first : lines.reduce(union);
      if (encloses(clip, box2)) return { text, first, last: lines[lines.length - 1], box: box2 };
      const visible = lines.filter((line) => isLegible(line, clip)).map((line) => intersection(line, clip));
      if (!visible.length) return null;
      const kept = lines.length === 1 && isElided(text, visit) ? text : this.visibleText(node, start, end, lines, clip);
      return { text: kept, first: visible[0], last: visible.at(-1), box: visible.reduce(union) };
    }
    /** One entry for each line of preformatted text; null for a line that does not show. */
    preformatted(node, lines, clip, visit) {
      if (lines.length > MOST_MEASURED_LINES) return this.interpolated(node, lines, clip);
      let start = 0;
      return lines.map((line) => {
        const run = line.trim() ? this.run(node, line, start, clip, visit) : null;
        start += line.length + 1;
        return run;
      });
    }
    interpolated(node, lines, clip) {
      this.range.selectNodeContents(node);
      const whole = plain(this.range.getBoundingClientRect());
      const pitch = height(whole) / lines.length;
      return lines.map((text, index) => {
        const box2 = { ...whole, top: whole.top + index * pitch, bottom: whole.top + (index + 1) * pitch };
        const shows = pitch >= LEAST_TEXT_HEIGHT_PX && text.trim() && isLegible(box2, clip);
        return shows ? { text, first: box2, last: box2, box: box2 } : null;
      });
    }
    lines(node, start, end) {
      if (start === 0 && end === node.length) this.range.selectNodeContents(node);
      else {
        this.range.setStart(node, start);
        this.range.setEnd(node, end);
      }
      const rects = this.range.getClientRects();
      const lines = [];
      for (let i = 0, count = rects.length; i < count; i++) {
        const line = plain(rects.item(i));
        if (width(line) >= 1 && height(line) >= LEAST_TEXT_HEIGHT_PX) lines.push(line);
      }
      return lines;
    }
    /** Cuts off the words before and after those that the clip lets through. */
    visibleText(node, start, end, lines, clip) {
      const shows = (from2, to2) => this.lines(node, from2, to2).some((line) => isLegible(line, clip));
      const showsWhole = (line) => isLegible(line, clip) && line.left >= clip.left && line.right <= clip.right;
      let from = showsWhole(lines[0]) ? start : firstWhere(start, end, (at2) => shows(start, at2 + 1));
      let to = showsWhole(lines.at(-1)) ? end : firstWhere(from, end, (at2) => !shows(at2, end));
      const { data } = node;
      const isInWord = (at2) => /[^\s\u3000-\u9FFF]/.test(data.charAt(at2));
      for (let spare = 30; from > start && spare && isInWord(from - 1); spare--) from--;
      for (let spare = 30; to < end && spare && isInWord(to) && isInWord(to - 1); spare--) to++;
      const before = data.slice(start, from).trim() ? "\u2026" : "";
      const after = data.slice(to, end).trim() ? "\u2026" : "";
      return before + (after ? data.slice(from, to).trimEnd() : data.slice(from, to)) + after;
    }
  };
  function isLegible(line, clip) {
    const part = intersection(line, clip);
    return width(part) >= Math.min(2, width(line)) && height(part) >= Math.min(0.4 * height(line), 12);
  }
  function isElided(text, visit) {
    let block = visit;
    while (block.level === "inline" && block.parent) block = block.parent;
    return text.length <= MOST_ELIDED_CHARACTERS && block.style.textOverflow === "ellipsis";
  }
  function firstWhere(low, high, test) {
    let [from, to] = [low, high];
    while (from < to) {
      const middle = from + to >> 1;
      if (test(middle)) to = middle;
      else from = middle + 1;
    }
    return from;
  }

  // tagger_js/src/names.ts
  var MOST_NODES_IN_A_NAME = 60;
  var UNSPOKEN = /* @__PURE__ */ new Set(["script", "style", "noscript", "template", "select", "textarea", "desc", "defs"]);
  var ICON_CLASS = /(?:^|\s)(?:[\w-]*?icons?|fa[srlbd]?|bi|mdi|ti|ri|ph|pi|la|ion|lucide|octicon|feather)[-_]{1,2}([a-z][\w-]*)/gi;
  var NOISE = /^(icons?|iconfont|btn|button|svg|img|image|link|wrap|wrapper|container|inner|outer|item|fw|xs|sm|md|lg|xl|solid|regular|light|small|medium|large|outlined?|filled|only|default|primary|secondary|js|ui|css|index|html?|php|aspx?|png|jpe?g|gif|webp|www|com|flex|block|inline|relative|absolute|cursor|pointer|center|full|hover|text|rounded|items|justify)$/i;
  var Names = class {
    constructor() {
      this.labelsByRoot = /* @__PURE__ */ new Map();
    }
    /** The name that the page gives on purpose. https://www.w3.org/TR/accname-1.2/, in short. */
    given(element2) {
      const labels = () => this.labelsOf(element2).map(spokenText).join(" ");
      return clean(referencedText(element2)) || clean(attribute(element2, "aria-label")) || clean(labels());
    }
    /** The name that its hidden text, its pictures or its tooltip give. */
    implied(element2) {
      return clean(attribute(element2, "alt")) || clean(spokenText(element2)) || clean(attribute(element2, "title"));
    }
    /** `input.labels` searches the whole document for each input, so all labels are indexed once. */
    labelsOf(element2) {
      if (!/^(input|select|textarea|button)$/.test(localName(element2))) return [];
      const root = rootOf(element2);
      let index = this.labelsByRoot.get(root);
      if (!index) {
        index = /* @__PURE__ */ new Map();
        for (const label of findAll(root, "label")) {
          const { control } = label;
          if (control) index.set(control, [...index.get(control) ?? [], label]);
        }
        this.labelsByRoot.set(root, index);
      }
      return index.get(element2) ?? [];
    }
  };
  var clean = (text) => text ? squeeze(drawable(text)) : "";
  function referencedText(element2) {
    const ids = attribute(element2, "aria-labelledby");
    if (!ids) return "";
    const root = rootOf(element2);
    const named = ids.split(/\s+/).map((id) => id ? findAll(root, `#${CSS.escape(id)}`)[0] : void 0);
    return named.map((other) => other ? attribute(other, "aria-label") || spokenText(other) : "").join(" ");
  }
  function* partsOf(element2) {
    const pending = [element2];
    for (let count = 0; pending.length && count < MOST_NODES_IN_A_NAME; count++) {
      const node = pending.pop();
      yield node;
      if (nodeType(node) !== ELEMENT_NODE || UNSPOKEN.has(localName(node))) continue;
      if (node !== element2 && ownName(node)) continue;
      const children = [];
      for (const parent of [shadowRootOf(node), node]) {
        for (let child = parent && firstChild(parent); child; child = nextSibling(child)) children.push(child);
      }
      pending.push(...children.slice(0, MOST_NODES_IN_A_NAME).reverse());
    }
  }
  var ownName = (part) => attribute(part, "aria-label") || attribute(part, "alt") || attribute(part, "title");
  function spokenText(element2) {
    const words = /* @__PURE__ */ new Set();
    for (const part of partsOf(element2)) {
      if (nodeType(part) === TEXT_NODE) words.add(squeeze(part.data));
      else if (part !== element2 && nodeType(part) === ELEMENT_NODE) words.add(squeeze(ownName(part)));
    }
    return [...words].join(" ");
  }
  function hintFor(element2) {
    const parts = [...partsOf(element2)].filter((part) => nodeType(part) === ELEMENT_NODE);
    const sources = [
      () => parts.map(iconName),
      () => ["data-tooltip", "data-original-title", "data-title", "name"].map((name) => attribute(element2, name)),
      () => [addressHint(hrefAttribute(element2))],
      () => parts.map((part) => /^(img|input)$/.test(localName(part)) ? fileName(attribute(part, "src")) : ""),
      () => ["data-testid", "data-action", "id"].map((name) => attribute(element2, name)),
      () => parts.slice(0, 3).map((part) => attribute(part, "class"))
    ];
    for (const source of sources) {
      const hint = source().map(tellingWords).find(Boolean);
      if (hint) return hint;
    }
    return localName(element2) === "canvas" ? "canvas" : "";
  }
  function iconName(part) {
    if (localName(part) === "use") return hrefAttribute(part)?.split("#").at(-1) ?? "";
    const named = attribute(part, "data-icon") ?? attribute(part, "icon");
    return named ?? [...(attribute(part, "class") ?? "").matchAll(ICON_CLASS)].map((match) => match[1]).join(" ");
  }
  function fileName(address) {
    return !address || /^(data|blob):/.test(address) ? "" : address.split(/[?#]/)[0]?.split("/").at(-1) ?? "";
  }
  function addressHint(href) {
    if (!href || /^\s*javascript:/i.test(href)) return "";
    const [, host = "", path = ""] = /^(?:\w+:)?(?:\/\/([^/?#]*))?([^?]*)/.exec(href) ?? [];
    const lastStep = path.split("/").findLast(tellingWords) ?? "";
    if (host && host !== location.host) return `${host} ${lastStep}`;
    return lastStep || (path === "/" || host && !path ? "home" : "");
  }
  function tellingWords(source) {
    const tokens = (source ?? "").split(/[^\p{L}\d]+/u).filter((token) => !/\d/.test(token));
    const words = tokens.flatMap((token) => token.split(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u));
    const isWord = (word) => word.length > 1 && !NOISE.test(word) && !/\p{Ll}\p{Lu}|^[^aeiouy\W]+$/u.test(word);
    return [...new Set(words.filter(isWord).map((word) => word.toLowerCase()))].slice(0, 4).join(" ");
  }

  // tagger_js/src/roles.ts
  var INPUT_ROLES = {
    button: "button",
    submit: "button",
    reset: "button",
    image: "button",
    checkbox: "checkbox",
    radio: "radio",
    range: "slider",
    file: "file",
    color: "color",
    number: "spinbutton",
    search: "searchbox"
  };
  var ELEMENT_ROLES = {
    button: "button",
    summary: "button",
    textarea: "textbox",
    video: "video",
    audio: "audio"
  };
  var UNTYPED_INPUTS = /* @__PURE__ */ new Set(["button", "submit", "reset", "image", "checkbox", "radio", "range", "file", "color"]);
  var MASK = "\u2022\u2022\u2022\u2022";
  var secretFields = /* @__PURE__ */ new WeakSet();
  function explicitRole(element2) {
    const role = attribute(element2, "role");
    return role ? role.trim().toLowerCase().split(" ")[0] ?? null : null;
  }
  function roleOf(element2) {
    const role = explicitRole(element2);
    if (role && role !== "presentation" && role !== "none") return role;
    const name = localName(element2);
    if (name === "input") return INPUT_ROLES[element2.type] ?? "textbox";
    if (name === "select") return isListBox(element2) ? "listbox" : "combobox";
    if ((name === "a" || name === "area") && hrefAttribute(element2) !== null) return "link";
    return ELEMENT_ROLES[name] ?? (takesText(element2) ? "textbox" : "generic");
  }
  var isListBox = (select) => select.multiple || select.size > 1;
  function takesText(element2) {
    const name = localName(element2);
    if (name === "input") return !UNTYPED_INPUTS.has(element2.type);
    if (name === "textarea") return true;
    const role = explicitRole(element2);
    return element2.isContentEditable === true || role === "textbox" || role === "searchbox";
  }
  function isSecret(element2) {
    if (localName(element2) !== "input" && localName(element2) !== "textarea") return false;
    const masked = getComputedStyle(element2).getPropertyValue("-webkit-text-security");
    if (matches(element2, "[type=password i],[autocomplete*=-password i]") || /disc|circle|square/.test(masked)) {
      secretFields.add(element2);
    }
    return secretFields.has(element2);
  }
  function shownValue(element2) {
    const name = localName(element2);
    if (name === "select") return [...element2.selectedOptions].map(optionLabel).join(", ");
    if (name !== "input" && name !== "textarea") {
      return attribute(element2, "aria-valuetext") ?? attribute(element2, "aria-valuenow") ?? void 0;
    }
    const { type, value, files } = element2;
    if (type === "file") return [...files ?? []].map((file) => file.name).join(", ");
    if (UNTYPED_INPUTS.has(type) && type !== "range" && type !== "color") return void 0;
    return isSecret(element2) && value ? MASK : value;
  }
  function gaugeReading(gauge) {
    const number = (...names) => Number.parseFloat(names.map((name) => attribute(gauge, name)).find(Boolean) ?? "");
    const least = number("min", "aria-valuemin") || 0;
    const most = number("max", "aria-valuemax") || (attribute(gauge, "role") ? 100 : 1);
    const share = (number("value", "aria-valuenow") - least) / (most - least);
    return Number.isFinite(share) ? `${Math.round(100 * share)}%` : "";
  }
  var optionLabel = (option) => squeeze(option.label || option.text);
  function optionsOf(element2) {
    if (localName(element2) !== "select") return void 0;
    const offered = [...element2.options].filter(
      (option) => !matches(option, ":disabled,[hidden]")
    );
    return offered.map(optionLabel);
  }
  function stateOf(element2) {
    const name = localName(element2);
    const input = element2;
    const state = [];
    const nativeToggle = name === "input" && (input.type === "checkbox" || input.type === "radio");
    const checked = nativeToggle ? nativeChecked(input) : attribute(element2, "aria-checked");
    if (checked === "true") state.push("checked");
    else if (checked === "mixed") state.push("mixed");
    const details = name === "summary" ? parentNode(element2) : null;
    const expanded = details ? String(details.open) : attribute(element2, "aria-expanded");
    if (expanded === "true") state.push("expanded");
    else if (expanded === "false") state.push("collapsed");
    if (!matches(element2, ANY_FLAG)) return state;
    for (const [word, selector] of FLAGS) if (matches(element2, selector)) state.push(word);
    return state;
  }
  var nativeChecked = (input) => input.indeterminate && input.type === "checkbox" ? "mixed" : String(input.checked);
  var FLAGS = [
    ["selected", "[aria-selected=true]"],
    ["pressed", "[aria-pressed=true]"],
    ["current", "[aria-current]:not([aria-current=false],[aria-current=''])"],
    ["required", ":required,[aria-required=true]"],
    ["readonly", "input[readonly],textarea[readonly],[aria-readonly=true]"],
    ["invalid", "[aria-invalid=true],:user-invalid"],
    ["multiple", "select[multiple],input[type=file][multiple]"]
  ];
  var ANY_FLAG = FLAGS.map(([, selector]) => selector).join(",");

  // tagger_js/src/describe.ts
  var LONGEST_ATTRIBUTE = 200;
  var LONGEST_NAME = 300;
  var DATE_FORMATS = {
    date: "YYYY-MM-DD",
    time: "HH:MM",
    month: "YYYY-MM",
    week: "YYYY-Www",
    "datetime-local": "YYYY-MM-DDTHH:MM"
  };
  function describe(control, names, base) {
    const { subject, element: element2, reason, visit } = control;
    const text = squeeze(control.text);
    const link = reason === "native" && visit.name === "a" ? linkOf(visit, base) : null;
    const html = link?.html ?? openingTag(element2, attributeNames(element2));
    if (reason === "text") {
      return { symbol: "", role: "text", name: text, text, html, reason, textNodeIndex: control.textNodeIndex };
    }
    if (link && !link.hasAria && isPlainLink(control)) {
      return {
        symbol: "@",
        role: "link",
        name: text.slice(0, LONGEST_NAME),
        text,
        href: link.address,
        html,
        reason
      };
    }
    const role = roleOf(subject);
    const state = stateOf(subject);
    if (control.disabled) state.push("disabled");
    const value = reason === "editable" ? void 0 : shownValue(subject);
    const placeholder = placeholderOf(subject);
    const isPicker = role === "combobox" && state.includes("readonly");
    const symbol = takesText(subject) && !isPicker ? "#" : role === "link" ? "@" : "$";
    return {
      symbol,
      role,
      name: nameOf(control, text, names, !!(value || placeholder) || control.followsText).slice(0, LONGEST_NAME),
      text,
      labelled: control.labelled || void 0,
      value: value && drawable(value),
      placeholder,
      state: state.length ? state : void 0,
      href: addressOf(subject),
      options: optionsOf(subject)?.map(drawable),
      html,
      reason
    };
  }
  function linkOf({ element: element2, replica: { attributes } }, base) {
    if (attributes.link?.base !== base) {
      const names = attributeNames(element2);
      const hasAria = names.some((name) => name.startsWith("aria-"));
      attributes.link = { html: openingTag(element2, names), address: addressOf(element2), base, hasAria };
    }
    return attributes.link;
  }
  function isPlainLink({ visit, element: element2, text, disabled }) {
    if (disabled || visit.role !== null || !/\p{L}/u.test(text)) return false;
    return !visit.mayBeEdited || !element2.isContentEditable;
  }
  function nameOf({ subject, element: element2, reason }, text, names, explained) {
    const given = names.given(subject);
    if (given) return given;
    if (reason === "editable") return clean(attribute(subject, "title"));
    if (/\p{L}/u.test(text)) return text;
    if (text) return clean(attribute(subject, "title")) || text;
    if (!isField(localName(subject))) return names.implied(element2) || hintFor(element2);
    const implied = clean(attribute(subject, "alt") ?? attribute(subject, "title"));
    if (roleOf(subject) === "button") return implied || hintFor(element2);
    return implied || (explained || /checkbox|radio/.test(roleOf(subject)) ? "" : hintFor(element2));
  }
  function placeholderOf(element2) {
    if (!takesText(element2)) return void 0;
    const format = localName(element2) === "input" ? DATE_FORMATS[element2.type] : void 0;
    const written = ["placeholder", "aria-placeholder", "data-placeholder"].map((name) => attribute(element2, name));
    return format ?? (clean(written.find(Boolean)) || void 0);
  }
  function addressOf(element2) {
    const name = localName(element2);
    const written = name === "a" || name === "area" ? hrefAttribute(element2) : null;
    if (written === null) return void 0;
    const { href } = element2;
    if (typeof href === "string") return href;
    return URL.canParse(written, element2.baseURI) ? new URL(written, element2.baseURI).href : written;
  }
  function openingTag(element2, attributes) {
    const tagName = localName(element2);
    const secret = isField(tagName) && isSecret(element2);
    let html = `<${tagName}`;
    for (const name of attributes) {
      if (secret && !/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(name)) continue;
      const value = (attribute(element2, name) ?? "").slice(0, LONGEST_ATTRIBUTE);
      html += ` ${name}="${/[&"]/.test(value) ? value.replaceAll("&", "&amp;").replaceAll('"', "&quot;") : value}"`;
    }
    return `${html}>`;
  }

  // tagger_js/src/frames.ts
  function frameInset(frame, rect) {
    const { offsetWidth, offsetHeight, clientLeft, clientTop } = frame;
    const style = getComputedStyle(frame);
    const scaleX = offsetWidth ? width(rect) / offsetWidth : 1;
    const scaleY = offsetHeight ? height(rect) / offsetHeight : 1;
    const x = rect.left + (clientLeft + Number.parseFloat(style.paddingLeft)) * scaleX;
    const y = rect.top + (clientTop + Number.parseFloat(style.paddingTop)) * scaleY;
    return [x, y, scaleX, scaleY];
  }
  function composed([x, y, scaleX, scaleY], inner) {
    return [x + inner[0] * scaleX, y + inner[1] * scaleY, scaleX * inner[2], scaleY * inner[3]];
  }
  function placed(placement, rect) {
    return [
      tenths(placement[0] + rect.left * placement[2]),
      tenths(placement[1] + rect.top * placement[3]),
      tenths(placement[0] + rect.right * placement[2]),
      tenths(placement[1] + rect.bottom * placement[3])
    ];
  }
  var tenths = (value) => Math.round(value * 10) / 10;
  function unplaced([x, y, scaleX, scaleY], rect) {
    return [(rect.left - x) / scaleX, (rect.top - y) / scaleY, (rect.right - x) / scaleX, (rect.bottom - y) / scaleY];
  }
  function readableDocument(frame) {
    return frame.contentDocument ?? null;
  }

  // tagger_js/src/limits.ts
  var MOST_ELEMENTS = 25e4;
  var MOST_FRAMES = 500;
  var MOST_CHARACTERS = 2e7;
  var PastLimit = class extends Error {
    constructor(limit, things) {
      const cure = 'Pass scope="viewport" and scroll, or a Locator for a part of it.';
      super(`The page has more than ${limit.toLocaleString("en")} ${things}, which is the limit. ${cure}`);
    }
  };
  function checkSize(document2, { viewportOnly, scope }) {
    if (viewportOnly || scope) return;
    const elements = Document.prototype.getElementsByTagName.call(document2, "*");
    if (elements[MOST_ELEMENTS]) throw new PastLimit(MOST_ELEMENTS, "elements");
    if (windowOf(document2).length > MOST_FRAMES && findAll(document2, "iframe,frame").length > MOST_FRAMES) {
      throw new PastLimit(MOST_FRAMES, "frames");
    }
  }
  function checkText(characters) {
    if (characters > MOST_CHARACTERS) throw new PastLimit(MOST_CHARACTERS, "characters of text");
  }

  // tagger_js/src/rows.ts
  var ROW_SELECTOR = "li,tr,article,dialog,[data-id],[data-key]," + ["row", "listitem", "article", "option", "treeitem", "dialog", "alertdialog"].map((role) => `[role=${role}]`).join();
  var VOLATILE_SELECTOR = "script,style,select,textarea,output,[contenteditable],[role=timer],[role=listbox],[role=menu],[role=tooltip]";
  var RELATIVE_TIME = /^(.{1,20} ago|just now)$/i;
  var IDENTITY_ATTRIBUTE = /^data-(?!test|react)([\w-]+-)?(id|key)$/;
  var MOST_LEVELS = 12;
  var MOST_NODES = 400;
  var TALLEST_LINE_PX = 64;
  var seenRepeated = /* @__PURE__ */ new WeakSet();
  var Rows = class {
    constructor() {
      this.contents = /* @__PURE__ */ new Map();
      this.twins = /* @__PURE__ */ new Map();
    }
    /** `record` is the largest element that holds this control and no other like it, if there is another. */
    of(control, record) {
      let fallback = null;
      let at2 = drawnParent(control);
      let inRecord = !!record && record !== control;
      for (let level = 0; at2 && level < MOST_LEVELS && localName(at2) !== "body"; at2 = drawnParent(at2), level++) {
        const isRecord = at2 === record && !isLandmark(at2);
        const repeated = (inRecord || !record) && (isRecord || this.isRepeated(at2));
        const declared = matches(at2, ROW_SELECTOR);
        inRecord &&= at2 !== record;
        if (!repeated && !declared && (fallback || level > 2 || !isOneLine(at2))) continue;
        const words = this.wordsIn(at2, control);
        if (repeated && (words.length || isRecord)) {
          seenRepeated.add(at2);
          return { element: at2, repeated, words };
        }
        const telling = declared ? words : words.filter((word) => /\p{L}/u.test(word));
        if (telling.length) fallback ??= { element: at2, repeated: false, words: telling };
        if (declared && words.length) break;
      }
      return fallback;
    }
    wordsIn(row, control) {
      let content = this.contents.get(row);
      if (!content) {
        content = contentOf(row);
        this.contents.set(row, content);
      }
      const outside = content.filter(([node]) => !Node.prototype.contains.call(control, node));
      if (!takesText(control)) return outside.map(([, words]) => words);
      const precedes = (node) => control.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING;
      const before = outside.filter(([node]) => precedes(node));
      const named = before.length || !this.isRepeated(row) ? before : outside.slice(0, 1);
      return named.map(([, words]) => words);
    }
    isRepeated(element2) {
      let repeated = this.twins.get(element2);
      if (repeated === void 0) {
        repeated = seenRepeated.has(element2) || hasTwin(element2);
        this.twins.set(element2, repeated);
        if (repeated) seenRepeated.add(element2);
      }
      return repeated;
    }
  };
  function isLandmark(element2) {
    return /^(header|footer|main|nav|aside)$/.test(localName(element2)) || boundingRect(element2).height > innerHeight;
  }
  function isOneLine(element2) {
    return boundingRect(element2).height <= TALLEST_LINE_PX;
  }
  function hasTwin(element2) {
    const name = localName(element2);
    if (name === "td" || name === "th") return false;
    const siblings = [previousElement(element2), nextElement(element2)];
    const alike = siblings.filter((other) => !!other && localName(other) === name);
    if (name === "tr") return alike.length > 0;
    return alike.some((other) => shapeOf(other) === shapeOf(element2));
  }
  function shapeOf(element2) {
    let shape = "";
    let child = firstElement(element2);
    for (let count = 0; child && count < 6; child = nextElement(child), count++) {
      const grandchild = firstElement(child);
      shape += `${localName(child)}>${grandchild ? localName(grandchild) : ""},`;
    }
    return shape;
  }
  function contentOf(row) {
    const content = [];
    for (const name of attributeNames(row)) {
      if (IDENTITY_ATTRIBUTE.test(name)) content.push([row, `${name}=${attribute(row, name)}`]);
    }
    const pending = [firstChild(row), shadowRootOf(row)?.firstChild ?? null];
    for (let count = 0; pending.length && count < MOST_NODES; count++) {
      const node = pending.pop();
      if (!node) continue;
      pending.push(nextSibling(node));
      const type = nodeType(node);
      const words = type === TEXT_NODE ? node.data.trim() : "";
      if (words && !RELATIVE_TIME.test(words)) content.push([node, words]);
      if (type !== ELEMENT_NODE || matches(node, VOLATILE_SELECTOR)) continue;
      const standIn = pictureOrFixedValue(node);
      if (standIn) content.push([node, standIn]);
      pending.push(firstChild(node));
      const shadow = shadowRootOf(node);
      if (shadow) pending.push(shadow.firstChild);
    }
    return content;
  }
  function pictureOrFixedValue(element2) {
    const name = localName(element2);
    if (name === "img") return attribute(element2, "alt") || (attribute(element2, "src") ?? "").slice(-80);
    const isFixed = name === "input" && matches(element2, "[readonly]:not([type=password i])");
    return isFixed ? element2.value : null;
  }

  // tagger_js/src/surroundings.ts
  var HEADING = /^(h[1-6]|legend|caption)$/;
  var MOST_LEVELS2 = 8;
  var MOST_SIBLINGS = 8;
  var MOST_LEAD_WORDS = 4;
  var MOST_LEAD_NODES = 60;
  var Headings = class {
    constructor() {
      this.before = /* @__PURE__ */ new Map();
    }
    over(control) {
      let at2 = control;
      for (let level = 0; at2 && level < MOST_LEVELS2; at2 = drawnParent(at2), level++) {
        if (!this.before.has(at2)) this.before.set(at2, headingBefore(at2));
        const heading = this.before.get(at2);
        if (heading) return heading;
      }
      return null;
    }
  };
  function headingBefore(element2) {
    let sibling = previousElement(element2);
    for (let count = 0; sibling && count < MOST_SIBLINGS; sibling = previousElement(sibling), count++) {
      const name = localName(sibling);
      if (HEADING.test(name)) return sibling;
      const first = firstElement(sibling);
      if (first && HEADING.test(localName(first)) && (name === "header" || !nextElement(first))) return first;
    }
    return null;
  }
  var headingText = (heading) => heading ? squeeze(textContent(heading)).replace(/\(\d+\)/g, "") : "";
  function leadingWords(control, isAlike) {
    const walker = Document.prototype.createTreeWalker.call(ownerDocument(control), rootOf(control));
    const gather2 = (step) => {
      const words = [];
      walker.currentNode = control;
      for (let count = 0, node = step(); node && count < MOST_LEAD_NODES; node = step(), count++) {
        if (Node.prototype.contains.call(control, node) || nodeType(node) !== TEXT_NODE) continue;
        const parent = node.parentElement;
        const owner = parent && closest(parent, CSS.escape(localName(control)));
        if (owner && isAlike(owner)) break;
        const text = !parent || closest(parent, VOLATILE_SELECTOR) ? "" : node.data.trim();
        if (text && words.push(text) === MOST_LEAD_WORDS) break;
      }
      return words;
    };
    const before = gather2(() => walker.previousNode());
    return (before.length || takesText(control) ? before : gather2(() => walker.nextNode())).join("	");
  }

  // tagger_js/src/fingerprint.ts
  var LONGEST_TEXT = 400;
  var MOST_LEVELS3 = 12;
  var filledWith = /* @__PURE__ */ new WeakMap();
  var Fingerprinter = class {
    constructor() {
      this.rows = new Rows();
      this.headings = new Headings();
      this.names = new Names();
      this.views = /* @__PURE__ */ new Map();
      this.meanings = /* @__PURE__ */ new Map();
      this.places = /* @__PURE__ */ new Map();
      this.leads = /* @__PURE__ */ new Map();
    }
    takeAll(candidates) {
      const owns = candidates.map(({ element: element2 }) => this.ownMeaning(element2));
      const prints = owns.map((own) => ({ own, place: null }));
      const placed2 = [...candidates.keys()].filter((index) => !candidates[index]?.identifiedByAddress);
      for (const alike of groupBy(placed2, (index) => owns[index])) {
        const places = this.placesOf(alike.map((index) => candidates[index].element));
        alike.forEach((index, at2) => {
          prints[index] = { own: owns[index], place: places[at2] };
        });
      }
      return prints;
    }
    /** Controls that read alike are told apart by ever wider surroundings. */
    placesOf(alike) {
      const records = alike.length > 1 ? recordsOf(alike) : [];
      const pairs = alike.map((element2, index) => ({ element: element2, place: this.placeOf(element2, records[index]) }));
      if (pairs.length === 1) return pairs.map(({ place }) => place);
      for (const same of groupBy(pairs, ({ place }) => `${place.headingText}
${place.words.join("	")}`)) {
        for (const { element: element2, place } of same.length > 1 ? same : []) {
          place.values = takesText(element2) ? [] : valuesIn(place.row?.deref());
          if (!place.values.length) place.lead = this.leadOf(element2);
        }
      }
      return pairs.map(({ place }) => place);
    }
    placeOf(element2, record) {
      let known = this.places.get(element2);
      if (!known || known[0] !== record) {
        known = [record, this.newPlace(element2, record)];
        this.places.set(element2, known);
      }
      return { ...known[1] };
    }
    newPlace(element2, record) {
      const row = this.rows.of(element2, record);
      const heading = takesText(element2) && !record ? null : this.headings.over(element2);
      return {
        row: row && new WeakRef(row.element),
        repeated: !!row?.repeated,
        words: row?.words ?? [],
        heading: heading && new WeakRef(heading),
        headingText: headingText(heading),
        view: this.viewOf(element2)
      };
    }
    leadOf(element2) {
      const own = this.ownMeaning(element2);
      return remembered(this.leads, element2, () => leadingWords(element2, (other) => this.ownMeaning(other) === own));
    }
    stillFits({ own, place }, element2) {
      return isInLiveDocument(element2) && own === this.ownMeaning(element2) && (!place || this.isAt(place, element2, true));
    }
    /** With `exactly`, a repeated row may not even gain words, except while the pointer reveals its buttons. */
    isAt(place, element2, exactly) {
      const view = this.viewOf(element2);
      if (view.route !== place.view.route && view.title !== place.view.title) return false;
      if (!this.isUnderItsHeading(place, element2) || !(place.values ?? []).every(keepsItsValue)) return false;
      if (place.lead !== void 0 && exactly && place.lead !== this.leadOf(element2)) return false;
      if (!place.row) return true;
      const row = place.row.deref();
      if (!row || !drawnWithin(element2, row)) return false;
      const words = this.rows.wordsIn(row, element2);
      if (exactly && place.repeated && !takesText(element2) && !matches(row, ":hover")) {
        return words.length === place.words.length && words.every((word, index) => word === place.words[index]);
      }
      const present = new Set(words);
      return place.words.every((word) => present.has(word));
    }
    isUnderItsHeading(place, element2) {
      if (!place.heading || headingText(this.headings.over(element2)) === place.headingText) return true;
      const heading = place.heading.deref();
      return !!heading && isConnected(heading) && headingText(heading) === place.headingText && !place.repeated;
    }
    viewOf(element2) {
      const document2 = ownerDocument(element2);
      let view = this.views.get(document2);
      if (!view) {
        const route2 = urlOf(document2).replace(/#(?![/!]).*/, "");
        const headings = [...findAll(document2, "h1,h2")].slice(0, 3).map(headingText);
        view = { route: route2, title: `${titleOf(document2)} ${headings.join()}` };
        this.views.set(document2, view);
      }
      return view;
    }
    ownMeaning(element2) {
      return remembered(this.meanings, element2, () => this.newMeaning(element2));
    }
    newMeaning(element2) {
      const name = localName(element2);
      const role = attribute(element2, "role") ?? "";
      const kind = `${name}|${role}|${attribute(element2, "aria-label") ?? ""}`;
      if (isField(name)) {
        const isChoice = /checkbox|radio|submit|button/.test(element2.type);
        const label = this.names.labelsOf(element2)[0];
        const caption = label ? this.rows.wordsIn(label, element2)[0] : "";
        return `${kind}|${attribute(element2, "name")}|${caption}|${isChoice ? attribute(element2, "value") : ""}`;
      }
      if (name !== "a" && (/combobox|slider|spinbutton/.test(role) || takesText(element2))) return kind;
      const text = squeeze(textContent(element2)?.slice(0, 4 * LONGEST_TEXT)).slice(0, LONGEST_TEXT);
      return `${kind}|${hrefAttribute(element2) ?? ""}|${text || pictureIn(element2)}`;
    }
  };
  function remembered(known, element2, find2) {
    let value = known.get(element2);
    if (value === void 0) {
      value = find2();
      known.set(element2, value);
    }
    return value;
  }
  function groupBy(items, keyOf) {
    const groups = /* @__PURE__ */ new Map();
    for (const item of items) {
      const key = keyOf(item);
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return [...groups.values()];
  }
  function recordsOf(alike) {
    const held = /* @__PURE__ */ new Map();
    for (const element2 of alike) {
      for (let at2 = drawnParent(element2); at2 && (held.get(at2) ?? 0) < 2; at2 = drawnParent(at2)) {
        held.set(at2, (held.get(at2) ?? 0) + 1);
      }
    }
    return alike.map((element2) => {
      let record = element2;
      for (let level = 0; level < MOST_LEVELS3; level++) {
        const parent = drawnParent(record);
        if (!parent || held.get(parent) !== 1) break;
        record = parent;
      }
      return record;
    });
  }
  function valuesIn(row) {
    const fields = row ? [...findAll(row, "input,textarea")] : [];
    return fields.filter((field) => takesText(field) && !isSecret(field)).map((field) => [new WeakRef(field), field.value]);
  }
  function keepsItsValue([reference, value]) {
    const field = reference.deref();
    return !!field && (field.value === value || field.value === filledWith.get(field));
  }
  function isInLiveDocument(element2) {
    const owner = ownerDocument(element2);
    if (!isConnected(element2) || owner === document) return isConnected(element2);
    const view = windowOf(owner);
    return !!view && Object.getPrototypeOf(view) !== null && view.document === owner;
  }
  function signatureOf({ own, place }) {
    if (!place) return own;
    const values = place.values?.map(([, value]) => value);
    return [own, place.words.join("	"), place.headingText, place.lead, values, place.view.route].join("\n");
  }
  function pictureIn(element2) {
    const picture = localName(element2) === "img" ? element2 : find(element2, "img");
    return picture && (attribute(picture, "alt") || attribute(picture, "src")?.slice(-80)) || "";
  }

  // tagger_js/src/wire.ts
  var SHADOW_STEP = -1;
  var STRIKE = -1;
  var Flag = { wrapped: 1, heading: 2, item: 4, undrawn: 8, rtl: 16 };

  // tagger_js/src/paths.ts
  var Paths = class {
    constructor() {
      this.steps = /* @__PURE__ */ new Map();
      this.paths = /* @__PURE__ */ new Map();
    }
    of(element2) {
      const known = this.paths.get(element2);
      if (known) return known;
      const chain = [];
      let at2 = element2;
      while (at2 && nodeType(at2) === ELEMENT_NODE && !this.paths.has(at2)) {
        chain.push(at2);
        const parent = parentNode(at2);
        at2 = parent && nodeType(parent) === FRAGMENT_NODE ? parent.host : parent;
      }
      let path = at2 && this.paths.get(at2) || { trees: [], closed: false };
      for (const link of chain.reverse()) {
        path = this.extended(path, link);
        this.paths.set(link, path);
      }
      return path;
    }
    extended({ trees, closed }, element2) {
      const parent = parentNode(element2);
      if (nodeType(parent) === DOCUMENT_NODE) return { trees: [rootStep(parent)], closed };
      if (!this.steps.has(element2)) this.numberChildren(parent);
      const step = this.steps.get(element2);
      if (nodeType(parent) === ELEMENT_NODE) return { trees: [...trees.slice(0, -1), `${trees.at(-1)}/${step}`], closed };
      const entersClosed = closedRoots.has(parent.host);
      return { trees: [...trees, step], closed: closed || entersClosed };
    }
    /** Numbers all siblings at once, which keeps a long list linear. */
    numberChildren(parent) {
      const byTest = /* @__PURE__ */ new Map();
      const inHtml = ownerDocument(parent).contentType === "text/html";
      const inShadowRoot = nodeType(parent) === FRAGMENT_NODE;
      let position = 0;
      for (let child = firstChild(parent); child; child = nextSibling(child)) {
        if (nodeType(child) !== ELEMENT_NODE) continue;
        position++;
        const name = localName(child);
        const isPlain = inHtml && !inShadowRoot && namespace(child) === HTML_NAMESPACE && PLAIN_NAME.test(name);
        if (!isPlain) this.steps.set(child, `*[${position}]`);
        else if (byTest.has(name)) byTest.get(name)?.push(child);
        else byTest.set(name, [child]);
      }
      for (const [name, siblings] of byTest) {
        siblings.forEach((sibling, index) => {
          this.steps.set(sibling, name === "body" && siblings.length === 1 ? name : `${name}[${index + 1}]`);
        });
      }
    }
  };
  function rootStep(document2) {
    const named = Document.prototype.getElementsByTagName.call(document2, "html");
    const isOnlyHtml = document2.contentType === "text/html" && named.length === 1 && parentNode(named[0]) === document2;
    return isOnlyHtml ? "html" : "*[not(parent::*)]";
  }
  var PLAIN_NAME = /^[a-z][a-z\d_-]*$/;
  function elementAtAddress(document2, address) {
    let at2 = document2;
    for (const step of address) {
      if (!at2) break;
      if (step === SHADOW_STEP) at2 = shadowRootOf(at2);
      else {
        at2 = firstChild(at2);
        for (let index = 0; at2 && index < step; index++) at2 = nextSibling(at2);
      }
    }
    return at2 && nodeType(at2) === ELEMENT_NODE ? at2 : null;
  }

  // tagger_js/src/kinds.ts
  var NEVER_DRAWN = /* @__PURE__ */ new Set([
    ...["head", "script", "style", "noscript", "template", "noframes", "link", "meta", "source", "title"],
    ...["defs", "symbol", "clipPath", "mask", "marker", "pattern", "desc", "metadata", "filter"]
  ]);
  var REPLACED = /* @__PURE__ */ new Set([
    ...["input", "select", "textarea", "img", "iframe", "frame", "canvas", "video", "audio", "embed"],
    ...["progress", "meter"]
  ]);
  var SHAPES = /* @__PURE__ */ new Set(["svg", "g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "use"]);
  var GAUGES = /* @__PURE__ */ new Set(["progress", "progressbar", "meter"]);
  var HOST_NAMES = /* @__PURE__ */ new Set([
    ...["div", "span", "section", "article", "aside", "header", "footer", "main", "nav"],
    ...["p", "blockquote", "body", "h1", "h2", "h3", "h4", "h5", "h6"]
  ]);
  var LARGEST_ICON_PX = 64;
  function isSliver(part, whole) {
    return height(part) < Math.min(12, 0.4 * height(whole)) || width(part) < Math.min(12, 0.4 * width(whole));
  }
  function isBoxInLine({ name }) {
    return REPLACED.has(name) || name === "object" || name === "svg" || name === "text" || name === "foreignObject";
  }
  function isPlainIcon(visit) {
    const { name, element: element2, control } = visit;
    if (name !== "svg" || Math.max(width(visit.rect), height(visit.rect)) > LARGEST_ICON_PX) return false;
    return !!control && !control.weak && !find(element2, "text,a,foreignObject");
  }
  function captionOf(input) {
    if (input.type !== "submit" && input.type !== "reset" && input.type !== "button") return "";
    const fallback = input.type === "submit" ? "Submit" : input.type === "reset" ? "Reset" : "";
    return squeeze(input.hasAttribute("value") ? input.value : fallback);
  }
  function isDropCap(visit) {
    const only = visit.flow.nodes[0];
    const text = visit.flow.nodes.length === 1 && only?.kind === "phrase" && only.parts.length === 1 && only.parts[0];
    return typeof text === "string" && /^\p{Lu}$/u.test(text) && visit.name === "span" && visit.style.float !== "none";
  }
  function isLaidOutLazily(visit) {
    return visit.contentVisibility === "auto" && visit.display !== "table-row" && visit.role !== "row";
  }
  function floatsOverPage({ position, name, role }) {
    const isDialog = name === "dialog" || role === "dialog" || role === "alertdialog";
    return position === "fixed" || isDialog && position === "absolute";
  }
  function unreadScreens({ scrollTop, scrollHeight, clientHeight }) {
    const above = scrollTop < 0 ? scrollHeight - clientHeight + scrollTop : scrollTop;
    return [above / clientHeight, (scrollHeight - clientHeight - above) / clientHeight];
  }

  // tagger_js/src/replica.ts
  var TextReplica = class {
    constructor(node) {
      this.node = node;
      this.whole = null;
      this.data = node.data;
      this.isBlank = !/\S/.test(this.data);
      this.hasBreaks = /[\n\t]| {2}/.test(this.data);
    }
    /** Its words, or those of the part of it that shows, with white space collapsed. */
    words(shown) {
      if (shown !== this.data) return trimmed(singleSpaced(shown));
      this.whole ??= trimmed(singleSpaced(shown));
      return this.whole;
    }
  };
  var Attributes = class {
    constructor(element2, name) {
      /** Filled by `describe`. */
      this.link = null;
      const marked = matches(element2, MARKS_OF_A_CONTROL);
      this.marked = marked;
      this.role = marked ? explicitRole(element2) : null;
      this.isInert = marked && attribute(element2, "inert") !== null;
      this.isAriaDisabled = marked && attribute(element2, "aria-disabled") === "true";
      this.saysEditable = marked && attribute(element2, "contenteditable") !== null;
      this.classes = attribute(element2, "class");
      this.href = name === "a" ? hrefAttribute(element2) : null;
    }
  };
  var Replica = class {
    constructor(element2, name, parent) {
      this.element = element2;
      this.name = name;
      this.parent = parent;
      this.knownAttributes = null;
      this.knownChildren = null;
      /** The root that the known children are in. */
      this.shadowRoot = null;
      this.before = null;
      this.after = null;
      this.mayBeHost = HOST_NAMES.has(name) || name.includes("-");
      this.style = getComputedStyle(element2);
    }
    get attributes() {
      this.knownAttributes ??= new Attributes(this.element, this.name);
      return this.knownAttributes;
    }
    get styleBefore() {
      this.before ??= getComputedStyle(this.element, "::before");
      return this.before;
    }
    get styleAfter() {
      this.after ??= getComputedStyle(this.element, "::after");
      return this.after;
    }
  };

  // tagger_js/src/replicas.ts
  var MOST_MUTATIONS = 5e3;
  var EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };
  var Replicas = class {
    constructor(document2) {
      this.document = document2;
      /** Counts the changes to nodes, text and attributes. `style` and `class` change only looks, and are left out. */
      this.revision = 0;
      this.known = /* @__PURE__ */ new WeakMap();
      this.observer = new MutationObserver((records) => this.outdate(records));
      this.mutations = 0;
      this.isWatching = false;
    }
    /** Starts a read. */
    root() {
      this.catchUp();
      this.mutations = 0;
      if (!this.isWatching) this.observer.observe(this.document, EVERYTHING);
      this.isWatching = true;
      const element2 = rootElement(this.document);
      return this.known.get(element2) ?? this.added(element2, localName(element2), null);
    }
    catchUp() {
      this.outdate(this.observer.takeRecords());
      return this;
    }
    /** The children that an element draws. */
    childrenOf(parent) {
      const { element: element2, name } = parent;
      const assigned = name === "slot" ? element2.assignedNodes?.() : null;
      if (assigned?.length) return this.listed(assigned, parent);
      if (name === "details" && !element2.open) {
        return this.listed([...findAll(element2, ":scope > summary")].slice(0, 1), parent);
      }
      const shadowRoot = parent.mayBeHost ? shadowRootOf(element2) : null;
      if (!parent.knownChildren || shadowRoot !== parent.shadowRoot) {
        if (shadowRoot) this.observer.observe(shadowRoot, EVERYTHING);
        const nodes = [];
        for (let node = firstChild(shadowRoot ?? element2); node; node = nextSibling(node)) nodes.push(node);
        parent.shadowRoot = shadowRoot;
        parent.knownChildren = this.listed(nodes, parent);
      }
      return parent.knownChildren;
    }
    listed(nodes, parent) {
      const children = [];
      for (let i = 0; i < nodes.length; i++) {
        const node = nodes[i];
        const type = nodeType(node);
        if (type === TEXT_NODE || type === CDATA_NODE) children.push(new TextReplica(node));
        if (type !== ELEMENT_NODE) continue;
        const known = this.known.get(node);
        const name = known?.name ?? localName(node);
        if (!NEVER_DRAWN.has(name))
          children.push(known?.parent === parent ? known : this.added(node, name, parent));
      }
      return children;
    }
    added(element2, name, parent) {
      const replica = new Replica(element2, name, parent);
      this.known.set(element2, replica);
      return replica;
    }
    outdate(records) {
      this.mutations += records.length;
      if (this.mutations > MOST_MUTATIONS) {
        this.observer.disconnect();
        this.known = /* @__PURE__ */ new WeakMap();
        this.isWatching = false;
        this.revision++;
        return;
      }
      for (const { type, target, attributeName, removedNodes } of records) {
        if (attributeName !== "style" && attributeName !== "class") this.revision++;
        const changed = type === "characterData" ? parentNode(target) : target;
        const isShadowRoot = changed && nodeType(changed) === FRAGMENT_NODE;
        const replica = changed && this.known.get(isShadowRoot ? changed.host : changed);
        if (replica && type === "attributes") replica.knownAttributes = null;
        else if (replica) replica.knownChildren = null;
        for (const node of removedNodes) this.known.delete(node);
      }
    }
  };
  var byDocument = /* @__PURE__ */ new WeakMap();
  function replicasOf(document2) {
    if (!byDocument.has(document2)) byDocument.set(document2, new Replicas(document2));
    return byDocument.get(document2);
  }

  // tagger_js/src/memory.ts
  var memories = /* @__PURE__ */ new WeakMap();
  function isStill(document2) {
    return memories.get(document2)?.revision === replicasOf(document2).catchUp().revision;
  }
  function forgetMemory(document2) {
    memories.delete(document2);
  }
  function memoryOf(document2, hasShadowRoots) {
    const url = urlOf(document2);
    const kept = isStill(document2) && !hasShadowRoots ? memories.get(document2) : void 0;
    if (kept?.url === url) return kept;
    const memory = { url, revision: replicasOf(document2).revision, paths: new Paths(), look: new Fingerprinter() };
    memories.set(document2, memory);
    return memory;
  }

  // tagger_js/src/nesting.ts
  var TALLEST_ROW_PX = 130;
  var LARGEST_TARGET_SHARE = 0.4;
  var TWIN_LINK_DISTANCE = 4;
  function survivesNesting(control, viewport) {
    if (!control.inner.length && control.reason !== "listener") return true;
    const inner = control.inner.filter((each) => each.placed);
    const ownText = /[\p{L}\p{N}]/u.test(control.text);
    const only = inner.length === 1 ? inner[0] : void 0;
    if (control.reason === "label" || control.reason === "editable") return true;
    if (only && !ownText && outranks(control, only)) {
      control.drop();
      control.takeOver(only);
      return true;
    }
    if (control.pictured && only && !only.weak && only.visit.name !== "a" && !fills(only, control)) return true;
    if (inner.length && !ownText && (control.weak || control.reason === "role" || only)) {
      return control.reason === "native" && !fills(only, control);
    }
    if (control.reason === "role" && only && takesText(only.subject) && control.visit.role === "combobox") return false;
    if (control.reason === "cursor") return !inner.length || area(control.box) < 0.9 * area(viewport);
    if (control.reason === "toggle" || control.reason === "focusable") return !inner.length;
    if (control.reason !== "listener") return true;
    if (inner.length) return isRowWithButtons(control, inner);
    return control.visit.name === "canvas" || area(control.box) <= LARGEST_TARGET_SHARE * area(viewport);
  }
  function isRowWithButtons({ box: box2, content }, inner) {
    const isBeside = (each) => !!content && each.box.top < content.bottom && content.top < each.box.bottom;
    return height(box2) <= TALLEST_ROW_PX && inner.length <= 8 && inner.some(isBeside);
  }
  function outranks(outer, inner) {
    if (inner.weak) return !outer.weak;
    return outer.reason === "native" && !takesText(inner.subject) && fills(inner, outer) && inner.reason === "role";
  }
  function fills(inner, outer) {
    return area(outer.box) <= 4 * area(inner.box);
  }
  function preferInputsOrLabels(controls) {
    const labels = /* @__PURE__ */ new Map();
    for (const control of controls) {
      if (control.reason !== "label" || !control.placed) continue;
      labels.set(control.subject, [...labels.get(control.subject) ?? [], control]);
    }
    for (const input of controls) {
      const own = input.reason === "native" && input.placed ? labels.get(input.element) : void 0;
      if (!own) continue;
      const labelServes = own.some((label) => label.usable);
      if (input.transparent ? labelServes || !input.usable : labelServes && !input.usable) input.drop();
      else {
        for (const label of own) label.drop();
        labels.delete(input.element);
      }
    }
    for (const own of labels.values()) {
      const usable2 = own.filter((label) => label.usable);
      const best = usable2.find((label) => label.text) ?? usable2[0] ?? own[0];
      for (const label of own) if (label !== best) label.drop();
    }
  }
  function dropTwinLinks(controls) {
    const links = controls.filter((control) => control.usable && control.placed);
    const addressOf3 = ({ element: element2, visit }) => visit.name === "a" ? element2.href : "";
    links.forEach((link, index) => {
      const address = link.text ? "" : addressOf3(link);
      if (typeof address !== "string" || !/^https?:[^#]*$/.test(address)) return;
      const near = links.slice(Math.max(0, index - TWIN_LINK_DISTANCE), index + TWIN_LINK_DISTANCE + 1);
      const isButton = link.visit.role !== null && link.visit.role !== "link" && link.visit.role !== "presentation";
      if (!isButton && near.some((other) => /\p{L}/u.test(other.text) && addressOf3(other) === address)) link.drop();
    });
  }

  // tagger_js/src/areas.ts
  function areasOf(image, imageRect) {
    const name = attribute(image, "usemap")?.replace(/^#/, "");
    if (!name) return [];
    const isNamed = (map2) => attribute(map2, "name") === name || attribute(map2, "id") === name;
    const map = [...findAll(rootOf(image), "map")].find(isNamed);
    const areas = map ? [...findAll(map, "area[href],area[onclick]")] : [];
    return areas.map((area2) => [area2, areaRect(area2, imageRect)]).filter(([, rect]) => !isEmpty(rect));
  }
  function areaRect(area2, image) {
    const shape = attribute(area2, "shape")?.toLowerCase() ?? "rect";
    if (shape === "default") return image;
    let numbers = coordinatesOf(area2);
    if (shape.startsWith("circ")) {
      const [x = 0, y = 0, radius = 0] = numbers;
      numbers = [x - radius, y - radius, x + radius, y + radius];
    }
    const xs = numbers.filter((_, index) => index % 2 === 0);
    const ys = numbers.filter((_, index) => index % 2 === 1);
    return intersection(image, {
      left: image.left + Math.min(...xs),
      top: image.top + Math.min(...ys),
      right: image.left + Math.max(...xs),
      bottom: image.top + Math.max(...ys)
    });
  }
  function imageOf(area2) {
    const map = closest(area2, "map");
    const names = map ? [attribute(map, "name"), attribute(map, "id")] : [];
    const uses = (image) => names.includes(attribute(image, "usemap")?.replace(/^#/, "") ?? "");
    return [...findAll(rootOf(area2), "img[usemap]")].find((image) => uses(image) && isRendered(image));
  }
  function areaAt(image, point) {
    const imageRect = boundingRect(image);
    const local = [point[0] - imageRect.left, point[1] - imageRect.top];
    return areasOf(image, imageRect).find(([area2, rect]) => holds(rect, point) && isInShape(area2, local))?.[0];
  }
  function isInShape(area2, [x, y]) {
    const shape = attribute(area2, "shape")?.toLowerCase() ?? "";
    const numbers = coordinatesOf(area2);
    const at2 = (index) => numbers[index % numbers.length];
    if (shape.startsWith("circ")) return Math.hypot(x - at2(0), y - at2(1)) <= at2(2);
    if (!shape.startsWith("poly")) return true;
    let inside = false;
    for (let i = 0; i + 1 < numbers.length; i += 2) {
      const [x1, y1, x2, y2] = [at2(i), at2(i + 1), at2(i + 2), at2(i + 3)];
      if (y1 > y !== y2 > y && x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)) inside = !inside;
    }
    return inside;
  }
  var coordinatesOf = (area2) => (attribute(area2, "coords")?.match(/-?[\d.]+/g) ?? []).map(Number);

  // tagger_js/src/hits.ts
  function hitAt(near, [x, y]) {
    const hit = elementAt(rootOf(near), x, y);
    return hit && localName(near) === "area" && localName(hit) === "img" ? areaAt(hit, [x, y]) ?? hit : hit;
  }
  function serves(hit, target) {
    if (!hit) return false;
    if (drawnWithin(hit, target)) return true;
    const label = closest(hit, "label");
    if (label?.control === target) return true;
    if (localName(target) === "label" && target.control === hit) return true;
    return hit === rootOf(target).host && find(target, "slot") !== null;
  }
  function solidExtent(hit, target) {
    let element2 = hit;
    while (element2 && getComputedStyle(element2).position === "static") element2 = drawnParent(element2);
    if (!element2 || drawnWithin(target, element2)) element2 = hit;
    if (!element2 || drawnWithin(target, element2)) return NOWHERE;
    const style = getComputedStyle(element2);
    const radius = Math.max(...style.borderRadius.split(" ").map((length) => Number(length.replace("px", ""))));
    const isUpright = /^(none|matrix\([^,]+, 0, 0,)/.test(style.transform) && style.rotate === "none";
    const isBox = namespace(element2) === HTML_NAMESPACE && style.display !== "inline" && style.clipPath === "none";
    if (!isBox || !isUpright || Number.isNaN(radius) || !isTangible(style)) return NOWHERE;
    let extent = plain(boundingRect(element2));
    for (let at2 = drawnParent(element2); at2 && drawnParent(at2); at2 = drawnParent(at2)) {
      if (getComputedStyle(at2).overflow !== "visible") extent = intersection(extent, boundingRect(at2));
    }
    return { ...extent, left: extent.left + radius, right: extent.right - radius };
  }
  var isTangible = (style) => style.pointerEvents !== "none" && style.visibility === "visible";

  // tagger_js/src/ink.ts
  var TRANSPARENT = "rgba(0, 0, 0, 0)";
  var WHITE = "rgb(255, 255, 255)";
  var LEAST_CONTRAST = 8;
  var PICTURES = /* @__PURE__ */ new Set(["img", "video", "canvas", "svg", "iframe", "object", "embed"]);
  var NEAR_LEVELS = 4;
  var MOST_CACHED_COLOURS = 2e3;
  var parsed = /* @__PURE__ */ new Map();
  var palette;
  function rgba(colour) {
    let value = parsed.get(colour);
    if (!value) {
      if (parsed.size > MOST_CACHED_COLOURS) parsed.clear();
      value = parseColour(colour);
      parsed.set(colour, value);
    }
    return value;
  }
  function parseColour(colour) {
    if (colour.startsWith("rgb")) {
      const [red2 = 0, green2 = 0, blue2 = 0, alpha2 = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
      return [red2, green2, blue2, alpha2];
    }
    palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) ?? void 0;
    if (!palette) return [0, 0, 0, 1];
    palette.clearRect(0, 0, 1, 1);
    palette.fillStyle = colour;
    palette.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  }
  function backgroundOf(visit) {
    let painter = visit;
    for (; !painter.background; painter = painter.parent) {
      const own = painter.style.backgroundColor;
      if (own !== TRANSPARENT && rgba(own)[3] > 0.1) painter.background = own;
      else if (!painter.parent) painter.background = prefersDarkCanvas(painter) ? "rgb(18, 18, 18)" : WHITE;
      if (painter.background) break;
    }
    for (let at2 = visit; at2 !== painter; at2 = at2.parent) at2.background = painter.background;
    return painter.background;
  }
  function prefersDarkCanvas(root) {
    return root.style.color === WHITE && (root.style.colorScheme !== "normal" || !!document.querySelector(DARK_META));
  }
  var DARK_META = 'meta[name="color-scheme"][content*="dark"]';
  function inkOf(visit) {
    const { style } = visit;
    if (style.visibility !== "visible") return "invisible";
    if (visit.name === "text" || visit.name === "tspan" || visit.name === "textPath") return svgInk(visit);
    const ink = rgba(style.webkitTextFillColor);
    const strength = ink[3] * visit.opacity;
    if (strength < 0.05) return isOutlined(style) || isFilledByBackground(visit) ? "visible" : "invisible";
    const paper = rgba(backgroundOf(visit));
    const contrast = Math.max(Math.abs(ink[0] - paper[0]), Math.abs(ink[1] - paper[1]), Math.abs(ink[2] - paper[2]));
    return contrast * strength >= LEAST_CONTRAST || paper[3] < 0.9 || isOutlined(style) ? "visible" : "camouflaged";
  }
  function svgInk({ element: element2, style }) {
    if (namespace(element2) === HTML_NAMESPACE || style.stroke !== "none") return "visible";
    const unfilled = style.fill === "none" || style.fill === TRANSPARENT || style.fillOpacity === "0";
    return unfilled ? "invisible" : "visible";
  }
  function isOutlined(style) {
    return style.textShadow !== "none" || Number.parseFloat(style.webkitTextStrokeWidth) > 0;
  }
  function isFilledByBackground(visit) {
    for (let at2 = visit; at2; at2 = at2.parent) if (at2.style.backgroundClip.includes("text")) return true;
    return false;
  }
  var Backdrops = class {
    constructor() {
      this.boxes = /* @__PURE__ */ new Map();
    }
    liesBehind(text, rect) {
      const point = centre(rect);
      const paper = backgroundOf(text);
      let painter = text;
      for (; ; painter = painter.parent) {
        if (paintsOver(painter.element, paper)) return true;
        if (!painter.parent || painter.style.backgroundColor === paper) break;
      }
      const isOverPoint = ([element2, box2]) => holds(box2, point) && paintsOver(element2, paper);
      let near = text;
      for (let level = 0; level < NEAR_LEVELS && near !== painter; level++) near = near.parent;
      if (near !== painter && this.boxesIn(near.element).some(isOverPoint)) return true;
      const scope = holds(painter.rect, point) ? painter.element : rootElement(ownerDocument(painter.element));
      return !!scope && this.boxesIn(scope).some(isOverPoint);
    }
    boxesIn(scope) {
      let boxes = this.boxes.get(scope);
      if (!boxes) {
        boxes = [];
        const trees = [scope, shadowRootOf(scope)];
        for (const tree of trees) {
          for (const element2 of tree ? findAll(tree, "*") : []) {
            boxes.push([element2, plain(boundingRect(element2))]);
            const shadow = shadowRootOf(element2);
            if (shadow) trees.push(shadow);
          }
        }
        this.boxes.set(scope, boxes);
      }
      return boxes;
    }
  };
  function paintsOver(element2, paper) {
    if (!isRendered(element2, { opacityProperty: true, visibilityProperty: true })) return false;
    if (PICTURES.has(localName(element2))) return true;
    const paints = (style2) => style2.backgroundImage !== "none" || style2.backgroundColor !== paper && rgba(style2.backgroundColor)[3] > 0.1;
    const pseudoPaints = (style2) => style2.content !== "none" && paints(style2);
    const style = getComputedStyle(element2);
    if (paints(style) || style.boxShadow.includes("inset")) return true;
    return pseudoPaints(getComputedStyle(element2, "::before")) || pseudoPaints(getComputedStyle(element2, "::after"));
  }
  function isOpaque(element2) {
    if (rgba(getComputedStyle(element2).backgroundColor)[3] < 0.95) return false;
    for (let at2 = element2; at2; at2 = drawnParent(at2)) {
      if (Number(getComputedStyle(at2).opacity) < 0.95) return false;
    }
    return true;
  }
  function opacityOf(style) {
    const { opacity, filter } = style;
    if (opacity === "1" && filter === "none") return 1;
    return Number(opacity) * (filter === "none" ? 1 : Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1));
  }
  function showsItsBack(visit) {
    if (!visit.outOfFlow || visit.style.backfaceVisibility !== "hidden") return false;
    let facing = new DOMMatrixReadOnly(visit.style.transform).m33;
    for (let at2 = visit.parent; at2?.style.transformStyle === "preserve-3d"; at2 = at2.parent) {
      facing *= new DOMMatrixReadOnly(at2.style.transform).m33;
    }
    return facing < 0;
  }

  // tagger_js/src/clipping.ts
  var HIDES = /hidden|clip/;
  var SCROLLS = /auto|scroll|overlay/;
  var LEAST_WINDOW_PX = 3;
  var Clipping = class {
    constructor(document2, window2, { placement, scrolls: scrolls2 }) {
      const view = windowOf(document2);
      const root = rootElement(document2);
      const body = bodyOf(document2);
      const rootOverflows = getComputedStyle(root).overflow !== "visible";
      this.propagated = rootOverflows ? [root] : [root, body];
      const { overflowX, overflowY } = getComputedStyle(rootOverflows ? root : body ?? root);
      const scroller = scrollingElement(document2) ?? root;
      const rtl = getComputedStyle(body ?? root).direction === "rtl";
      this.viewport = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight };
      const axes = [scrolls2 && !HIDES.test(overflowX), !placement || scrolls2 && !HIDES.test(overflowY)];
      this.page = scrollableArea(this.viewport, scroller, rtl, axes, this.viewport);
      const shown = window2 ? intersection(this.viewport, window2) : this.viewport;
      this.pageClip = { shown, drawn: placement ? this.viewport : this.page, reach: this.page };
      this.fixedClip = { shown, drawn: this.viewport, reach: this.viewport };
    }
    /** The clip of the element's own box. */
    ofBox(visit) {
      const container = containerOf(visit);
      return container ? this.ofContent(container) : this.outermost(visit);
    }
    ofContent(visit) {
      if (visit.contentClip) return visit.contentClip;
      const outer = visit.outOfFlow ? null : visit.parent?.contentClip;
      if (outer) {
        visit.contentClip = this.narrowed(outer, visit);
        return visit.contentClip;
      }
      const chain = [];
      let at2 = visit;
      for (; at2 && !at2.contentClip; at2 = containerOf(at2)) chain.push(at2);
      let clip = at2?.contentClip ?? this.outermost(chain.at(-1));
      for (let link = chain.pop(); link; link = chain.pop()) {
        clip = this.narrowed(clip, link);
        link.contentClip = clip;
      }
      return clip;
    }
    outermost(visit) {
      return visit.position === "fixed" ? this.fixedClip : this.pageClip;
    }
    narrowed(outer, visit) {
      if (!canClip(visit)) return outer;
      const overflow = visit.style.overflow;
      if (overflow === "visible" || this.propagated.includes(visit.element)) return outer;
      const [x = "", y = x] = overflow.split(" ");
      const own = {
        left: x === "visible" ? -Infinity : visit.rect.left,
        right: x === "visible" ? Infinity : visit.rect.right,
        top: y === "visible" ? -Infinity : visit.rect.top,
        bottom: y === "visible" ? Infinity : visit.rect.bottom
      };
      const shown = intersection(outer.shown, own);
      const drawn = intersection(outer.drawn, own);
      const window2 = intersection(outer.reach, own);
      if (Math.min(width(window2), height(window2)) < LEAST_WINDOW_PX)
        return { shown: NOWHERE, drawn: NOWHERE, reach: NOWHERE };
      const axes = [SCROLLS.test(x), SCROLLS.test(y)];
      if (!axes[0] && !axes[1]) return { shown, drawn, reach: window2 };
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = visit.element;
      const moves = [axes[0] && scrollWidth > clientWidth + 1, axes[1] && scrollHeight > clientHeight + 1];
      visit.scrolls = moves[0] || moves[1];
      return {
        shown,
        drawn,
        reach: scrollableArea(visit.rect, visit.element, visit.style.direction === "rtl", moves, window2)
      };
    }
  };
  function scrollableArea(box2, scroller, rtl, axes, still) {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientHeight } = scroller;
    const wide = Math.max(scrollWidth, width(box2));
    const left = rtl ? box2.right - scrollLeft - wide : box2.left - scrollLeft;
    const reversed = getComputedStyle(scroller).flexDirection === "column-reverse";
    const top = box2.top - scrollTop - (reversed ? scrollHeight - clientHeight : 0);
    return {
      left: axes[0] ? left : still.left,
      right: axes[0] ? left + wide : still.right,
      top: axes[1] ? top : still.top,
      bottom: axes[1] ? top + Math.max(scrollHeight, height(box2)) : still.bottom
    };
  }
  function canClip(visit) {
    if (visit.level === "inline") return visit.name === "svg";
    return visit.display !== "table-row" && !visit.display.endsWith("-group");
  }
  function containerOf(visit) {
    if (!visit.outOfFlow) return visit.parent;
    if (visit.container === void 0) visit.container = isInTopLayer(visit) ? null : containingAncestor(visit);
    return visit.container;
  }
  function containingAncestor(visit) {
    let at2 = visit.parent;
    while (at2 && !(visit.position === "absolute" && at2.position !== "static" || containsFixed(at2.style))) {
      at2 = at2.parent;
    }
    return at2;
  }
  function isInTopLayer(visit) {
    return visit.outOfFlow && matches(visit.element, ":modal,:popover-open");
  }
  function containsFixed(style) {
    return style.transform !== "none" || style.translate !== "none" || style.filter !== "none" || /transform/.test(style.willChange) || /paint|layout|strict|content/.test(style.contain);
  }
  function isClippedAway(visit) {
    const path = visit.style.clipPath;
    if (path !== "none" && pathIsEmpty(path, visit.rect)) return true;
    if (!visit.outOfFlow) return false;
    const edges = /^rect\((.*)\)$/.exec(visit.style.getPropertyValue("clip"))?.[1]?.split(",").map(Number.parseFloat);
    if (!edges) return false;
    const [top, right, bottom, left] = edges;
    return right - left < LEAST_WINDOW_PX || bottom - top < LEAST_WINDOW_PX;
  }
  function pathIsEmpty(path, rect) {
    const [, shape, list = ""] = /^(\w+)\(([^()]*)\)/.exec(path) ?? [];
    const px = (length, whole) => Number.parseFloat(length) * (length.endsWith("%") ? whole / 100 : 1);
    const lengths = list.split(/ round | at /)[0]?.split(/[ ,]+/) ?? [];
    if (shape === "circle" || shape === "ellipse") return lengths.some((radius) => Number.parseFloat(radius) === 0);
    if (shape === "inset") {
      const [top = "0", right = top, bottom = top, left = right] = lengths;
      const [wide, high] = [width(rect), height(rect)];
      if (isEmpty(rect)) return lengths.every((inset) => Number.parseFloat(inset) >= 0);
      return px(left, wide) + px(right, wide) >= wide || px(top, high) + px(bottom, high) >= high;
    }
    if (shape !== "polygon") return false;
    const isFlat = (axis) => new Set(lengths.filter((_, i) => i % 2 === axis).map(Number.parseFloat)).size === 1;
    return isFlat(0) || isFlat(1);
  }

  // tagger_js/src/stacking.ts
  var TOP_LAYER = Number.MAX_SAFE_INTEGER;
  var IN_FLOW = [-0.5, 0];
  function stackingWithin(outer, visit) {
    const within = (layers, z2) => [...layers, [z2, visit.order]];
    const z = visit.position === "static" ? Number.NaN : Number.parseInt(visit.style.zIndex, 10);
    let contexts;
    if (isInTopLayer(visit)) contexts = within([], TOP_LAYER);
    else if (!Number.isNaN(z)) contexts = within(outer.contexts, z);
    else if (visit.pinned === visit || visit.style.transform !== "none") contexts = within(outer.contexts, 0);
    if (contexts) return { contexts, layers: contexts };
    return visit.position === "static" ? outer : { contexts: outer.contexts, layers: within(outer.contexts, 0) };
  }
  function layersOf(visit) {
    if (visit.stacking) return visit.stacking.layers;
    const chain = [];
    let at2 = visit;
    for (; at2.parent && !at2.stacking; at2 = at2.parent) chain.push(at2);
    let stacking = at2.stacking ?? { contexts: [], layers: [] };
    for (const link of chain.reverse()) {
      stacking = stackingWithin(stacking, link);
      link.stacking = stacking;
    }
    return stacking.layers;
  }
  function paintsAbove(upper, lower) {
    const ours = layersOf(upper);
    const theirs = layersOf(lower);
    for (let depth = 0; depth < Math.max(ours.length, theirs.length); depth++) {
      const a = ours[depth] ?? IN_FLOW;
      const b = theirs[depth] ?? IN_FLOW;
      if (a[0] !== b[0]) return a[0] > b[0];
      if (a[1] !== b[1]) return a[1] > b[1];
    }
    return upper.order > lower.order;
  }

  // tagger_js/src/covers.ts
  var MOST_EXAMINED_PARTS = 300;
  var MOST_UNWALKED_PARTS = 8;
  var LEAST_COVERED_SHARE = 0.2;
  var Covers = class {
    constructor(visits, positioned, clipping) {
      this.visits = visits;
      this.positioned = positioned;
      this.clipping = clipping;
      this.opaqueParts = /* @__PURE__ */ new Map();
      this.onScreen = positioned.filter((visit) => overlaps(visit.rect, clipping.viewport));
      this.sunken = this.onScreen.filter((visit) => visit.style.zIndex.startsWith("-"));
    }
    mayHide(visit, box2) {
      const paintsOver2 = (cover) => encloses(cover.rect, box2) && !visit.within(cover) && paintsAbove(cover, visit) && this.opaquePartsOf(cover).some((part) => encloses(part, box2));
      return this.isSunken(visit) || this.onScreen.some(paintsOver2);
    }
    mayTakePointer(visit, box2) {
      this.solidParts ??= this.findSolidParts();
      const liesOver2 = ({ cover, extent }) => overlaps(extent, box2) && !visit.within(cover) && !cover.within(visit) && (holds(extent, centre(box2)) || area(intersection(extent, box2)) > LEAST_COVERED_SHARE * area(box2)) && paintsAbove(cover, visit);
      return this.isSunken(visit) || this.solidParts.some(liesOver2);
    }
    isSunken(visit) {
      return this.sunken.length > 0 && this.sunken.some((layer) => visit.within(layer));
    }
    opaquePartsOf(cover) {
      let parts = this.opaqueParts.get(cover);
      if (!parts) {
        const paints = (part) => rgba(part.style.backgroundColor)[3] > 0 && isOpaque(part.element);
        parts = this.outermost(cover, paints) ?? [cover.rect];
        this.opaqueParts.set(cover, parts);
      }
      return parts;
    }
    /** A layer that lets the pointer through, or has no size, covers only with what it holds. */
    findSolidParts() {
      const { viewport } = this.clipping;
      return this.positioned.flatMap((cover) => {
        if (cover.rect.top >= viewport.bottom || cover.rect.bottom < 0) return [];
        const { shown } = this.clipping.ofBox(cover);
        const extents = takesPointer(cover) ? [cover.rect] : this.outermost(cover, takesPointer) ?? [cover.rect];
        if (cover.outOfFlow && (!cover.inScope || !cover.lastChild || takesPointer(cover))) addChildBoxes(cover, extents);
        return extents.map((extent) => ({ cover, extent: intersection(extent, shown) }));
      });
    }
    /** The boxes of the first parts of a cover that pass a test, from the top down. Null if that cannot be told. */
    outermost(cover, passes) {
      if (!cover.inScope) return null;
      const boxes = [];
      let found;
      for (let order = cover.order; this.visits[order]?.within(cover); order++) {
        const part = this.visits[order];
        if (order - cover.order === MOST_EXAMINED_PARTS) return null;
        if (found && part.within(found) && !part.outOfFlow || !passes(part)) continue;
        found = part;
        boxes.push(part.rect);
      }
      return boxes;
    }
  };
  var takesPointer = (part) => isTangible(part.style) && area(part.rect) > 0;
  function addChildBoxes({ element: element2 }, extents) {
    let child = firstElement(element2);
    for (let count = 0; child && count < MOST_UNWALKED_PARTS; child = nextElement(child), count++) {
      if (isTangible(getComputedStyle(child))) extents.push(plain(boundingRect(child)));
    }
  }

  // tagger_js/src/spotchecks.ts
  var MOST_ON_A_QUIET_SCREEN = 12;
  var SKIPPED_BETWEEN_TESTS = 15;
  var SpotChecks = class {
    constructor(covers, onScreen) {
      this.covers = covers;
      /** By the box within which a ::before or an ::after may lie over things. Null stands for the rest of the screen. */
      this.samples = /* @__PURE__ */ new Map();
      this.veiled = /* @__PURE__ */ new Set();
      this.isOver = onScreen.length <= MOST_ON_A_QUIET_SCREEN;
      const byHolder = /* @__PURE__ */ new Map();
      for (const { visit } of this.isOver ? [] : onScreen) {
        const holder = positionedAround(visit);
        if (holder && !byHolder.get(holder)?.push(visit)) byHolder.set(holder, [visit]);
      }
      for (const [holder, held] of byHolder) {
        const mayBeStretched = held.length > SKIPPED_BETWEEN_TESTS || held.length > 1 && held.some(hasPositionedPseudo);
        if (mayBeStretched || hasPositionedPseudo(holder)) this.veiled.add(holder);
      }
    }
    /** `test` says whether the pointer reaches the control. */
    passes(control, test) {
      const { visit, box: box2 } = control;
      if (this.isOver || visit.style.pointerEvents === "none" || this.covers.mayTakePointer(visit, box2)) return test();
      let holder = visit.parent;
      while (holder && !this.veiled.has(holder)) holder = holder.parent;
      const sample = this.samples.get(holder) ?? { skipped: [], sinceLastTest: SKIPPED_BETWEEN_TESTS, hasFailed: false };
      this.samples.set(holder, sample);
      if (!sample.hasFailed && sample.sinceLastTest++ < SKIPPED_BETWEEN_TESTS) return sample.skipped.push(control) > 0;
      sample.sinceLastTest = 0;
      const passed = test();
      sample.hasFailed ||= !passed;
      return passed;
    }
    /** Ends the sampling. Where a sample or a box's last control is covered, tests all that were skipped there. */
    finish(test) {
      this.isOver = true;
      for (const { skipped, sinceLastTest, hasFailed } of this.samples.values()) {
        const last = sinceLastTest ? skipped.at(-1) : void 0;
        if (hasFailed || last && !test(last)) for (const control of skipped) control.usable = test(control);
      }
    }
  };
  function hasPositionedPseudo({ replica }) {
    const isVeil = (style) => style.content !== "none" && /absolute|fixed/.test(style.position);
    return isVeil(replica.styleAfter) || isVeil(replica.styleBefore);
  }
  function positionedAround(visit) {
    let at2 = visit.parent;
    while (at2 && at2.position === "static") at2 = at2.parent;
    return at2;
  }

  // tagger_js/src/occlusion.ts
  var BACKDROP_SHARE = 0.95;
  var MOST_TESTED_LINES = 4;
  var Occlusion = class {
    constructor({ visits, positioned, controls, clipping }) {
      /** Whether a dialog or a backdrop has cost any control its tag. */
      this.modal = false;
      this.pinned = /* @__PURE__ */ new Map();
      this.clipping = clipping;
      for (const visit of positioned) if (visit.pinned === visit) this.pinned.set(visit.element, visit);
      this.covers = new Covers(visits, positioned, clipping);
      const onScreen = controls.filter((control) => control.placed && overlaps(control.box, clipping.viewport));
      this.spotChecks = new SpotChecks(this.covers, onScreen);
      this.dialog = topmostDialog(this.covers.onScreen);
      this.backdrops = this.covers.onScreen.filter((visit) => this.isBackdrop(visit));
      this.opaqueBackdrops = this.backdrops.filter((visit) => isOpaque(visit.element));
    }
    isBackdrop(visit) {
      if (!visit.outOfFlow || area(visit.rect) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
      const showing = intersection(visit.rect, this.clipping.ofBox(visit).shown);
      if (area(showing) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
      return isTangible(visit.style);
    }
    /** The modal dialog or the backdrop that keeps the pointer from an element. */
    barrierOf(visit, box2) {
      if (this.dialog && !visit.within(this.dialog)) return this.dialog;
      if (!this.backdrops.length) return void 0;
      return this.backdrops.find((backdrop) => liesOver(backdrop, visit, box2));
    }
    reaches(control) {
      const { visit, box: box2, content } = control;
      const { shown } = this.clipping.ofBox(visit);
      const barrier = this.barrierOf(visit, box2);
      let verdict2 = "uncoverable";
      const isWhole = encloses(shown, box2);
      if (!isWhole && !barrier && visit.style.pointerEvents !== "none") return true;
      if (overlaps(box2, shown) || content && overlaps(content, shown)) {
        const test = () => {
          verdict2 = this.tried(control, shown, !!barrier);
          return verdict2 === "hit";
        };
        const isPlain = !barrier && !this.dialog && control.reason !== "area" && isWhole;
        if (isPlain ? this.spotChecks.passes(control, test) : test()) return true;
      }
      if (barrier) this.modal = true;
      return !barrier && verdict2 === "uncoverable" && visit.style.pointerEvents !== "none";
    }
    /** Comes after all controls have been asked about, and corrects those that were passed untested. */
    finish() {
      this.spotChecks.finish((control) => this.reaches(control));
    }
    tried({ element: element2, visit, box: box2, content, reason }, shown, isBarred) {
      const parts = visit.level === "inline" && reason !== "area" ? linesOf(element2) : [box2];
      if (content) parts.push(content);
      let isTestable = false;
      let cover = { hit: null, extent: NOWHERE };
      let uncoverable = !encloses(shown, box2);
      for (const whole of parts) {
        const part = intersection(whole, shown);
        if (width(part) < 2 || height(part) < 2) continue;
        isTestable = true;
        for (const point of samplePoints(part)) {
          if (!holds(cover.extent, point)) {
            const hit = hitAt(element2, point);
            if (serves(hit, element2)) return "hit";
            cover = { hit, extent: solidExtent(hit, element2) };
          }
          uncoverable ||= this.scrollingUncovers(visit, point, cover.hit);
          if (isBarred) break;
        }
      }
      return uncoverable || !isTestable ? "uncoverable" : "covered";
    }
    /** Whether the hit is on a bar that stays put, from under which the point can be scrolled. */
    scrollingUncovers(visit, [, y], hit) {
      let bar;
      for (let at2 = hit; at2 && !bar; at2 = drawnParent(at2)) bar = this.pinned.get(at2);
      if (!bar || visit.within(bar)) return false;
      const { shown, reach } = this.clipping.ofBox(visit);
      if (visit.pinned?.position === "sticky" && encloses(shown, visit.pinned.rect)) return false;
      const movesAbove = bar.rect.top > shown.top && reach.bottom - shown.bottom > y - bar.rect.top;
      const movesBelow = bar.rect.bottom < shown.bottom && shown.top - reach.top > bar.rect.bottom - y;
      return movesAbove || movesBelow;
    }
    /** Text behind a see-through backdrop still shows. Text under something opaque does not. */
    hides({ visit, box: box2, first }, viewportOnly) {
      if (this.opaqueBackdrops.length && this.opaqueBackdrops.some((backdrop) => liesOver(backdrop, visit, box2)))
        return true;
      if (this.modal && !viewportOnly || !overlaps(box2, this.clipping.viewport)) return false;
      if (!this.covers.mayHide(visit, box2) || visit.style.pointerEvents === "none") return false;
      const point = centre(first);
      const hit = holds(this.clipping.ofContent(visit).shown, point) ? hitAt(visit.element, point) : null;
      for (let at2 = hit; at2 && !drawnWithin(visit.element, at2); at2 = drawnParent(at2)) {
        if (isOpaque(at2) && encloses(boundingRect(at2), box2)) return !this.scrollingUncovers(visit, point, hit);
      }
      return false;
    }
  };
  function liesOver(backdrop, visit, box2) {
    const spans = backdrop.position === "fixed" || holds(backdrop.rect, centre(box2));
    return spans && !visit.within(backdrop) && !backdrop.within(visit) && paintsAbove(backdrop, visit);
  }
  function linesOf(element2) {
    const rects = clientRects(element2);
    const count = Math.min(rects.length, MOST_TESTED_LINES);
    return Array.from({ length: count }, (_, index) => plain(rects[index]));
  }
  function topmostDialog(candidates) {
    const dialogs = candidates.filter((visit) => visit.name === "dialog" && matches(visit.element, ":modal"));
    const takesPointer2 = ({ element: element2, rect }) => drawnWithin(hitAt(element2, centre(rect)), element2);
    return dialogs.findLast(takesPointer2) ?? dialogs.at(-1);
  }

  // tagger_js/src/registry.ts
  var MOST_ORPHANS = 5e3;
  var entries = /* @__PURE__ */ new Map();
  var byElement = /* @__PURE__ */ new WeakMap();
  var bySignature = /* @__PURE__ */ new Map();
  var frames = /* @__PURE__ */ new WeakMap();
  var lastKey = 0;
  var sizeAtLastSweep = 0;
  function keysFor(tagged, scope, look) {
    const prints = look.takeAll(tagged);
    const signatures = prints.map((print, index) => `${scope} ${tagged[index]?.part} ${signatureOf(print)}`);
    const counts = /* @__PURE__ */ new Map();
    for (const signature of signatures) counts.set(signature, (counts.get(signature) ?? 0) + 1);
    const keys = tagged.map((each, index) => {
      const signature = signatures[index];
      const unique = counts.get(signature) === 1;
      const entry = entryFor(each, prints[index], unique ? signature : null, look);
      sign(entry, unique ? signature : null);
      if (!unique) bySignature.delete(signature);
      return entry.key;
    });
    sweep();
    return keys;
  }
  function entryFor({ element: element2, part }, print, signature, look) {
    const known = byElement.get(element2)?.get(part);
    const unaltered = signature !== null && known?.signature === signature;
    if (known?.element.deref() === element2 && (unaltered || look.stillFits(known.print, element2))) {
      const [old, now] = [known.print.place, print.place];
      const grew = old?.row && now && old.repeated === now.repeated && old.row.deref() === now.row?.deref();
      if (!grew || now.values || now.lead !== void 0) known.print = print;
      return known;
    }
    const entry = (signature === null ? void 0 : orphanWith(signature, look)) ?? newEntry(element2, print);
    entry.print = print;
    entry.element = new WeakRef(element2);
    byElement.set(element2, (byElement.get(element2) ?? /* @__PURE__ */ new Map()).set(part, entry));
    return entry;
  }
  function orphanWith(signature, look) {
    const entry = bySignature.get(signature);
    const element2 = entry?.element.deref();
    return entry && !(element2 && look.stillFits(entry.print, element2)) ? entry : void 0;
  }
  function newEntry(element2, print) {
    const entry = { key: ++lastKey, element: new WeakRef(element2), print, signature: null };
    entries.set(entry.key, entry);
    return entry;
  }
  function sign(entry, signature) {
    if (entry.signature !== signature && entry.signature !== null && bySignature.get(entry.signature) === entry) {
      bySignature.delete(entry.signature);
    }
    entry.signature = signature;
    if (signature !== null) bySignature.set(signature, entry);
  }
  function sweep() {
    if (entries.size < 2 * sizeAtLastSweep + MOST_ORPHANS) return;
    const orphans = [...entries.values()].filter((entry) => {
      const element2 = entry.element.deref();
      const owned = element2 && [...byElement.get(element2)?.values() ?? []].includes(entry);
      return !owned || !isInLiveDocument(element2);
    });
    for (const entry of orphans.slice(0, -MOST_ORPHANS / 2)) {
      sign(entry, null);
      entries.delete(entry.key);
    }
    sizeAtLastSweep = entries.size;
  }
  function frameKey(frame) {
    let key = frames.get(frame);
    if (key === void 0 || !entries.has(key)) {
      const entry = newEntry(frame, { own: "", place: null });
      byElement.set(frame, (byElement.get(frame) ?? /* @__PURE__ */ new Map()).set(-1, entry));
      key = entry.key;
      frames.set(frame, key);
    }
    return key;
  }
  function elementOf(key) {
    return entries.get(key)?.element.deref() ?? null;
  }
  function hasKey(element2) {
    return byElement.get(element2)?.has(0) ?? false;
  }
  function unchanged(key) {
    const entry = entries.get(key);
    const element2 = entry?.element.deref();
    if (!entry || !element2 || !isInLiveDocument(element2)) return "gone";
    if (frames.get(element2) === key) return element2;
    if (new Fingerprinter().stillFits(entry.print, element2)) return element2;
    forgetMemory(ownerDocument(element2));
    return "changed";
  }
  function isInItsRow(key) {
    const entry = entries.get(key);
    const element2 = entry?.element.deref();
    const place = entry?.print.place;
    return !!element2 && (!place?.repeated || new Fingerprinter().isAt(place, element2, false));
  }
  function staleness(key) {
    const element2 = unchanged(key);
    return typeof element2 === "string" ? { refused: element2 } : null;
  }

  // tagger_js/src/harvest.ts
  function harvest({ parts, visit, hidden }, untaggedLinks) {
    if (hidden) return;
    let { cell } = visit;
    cell?.write(" ");
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (typeof part === "string") cell?.write(part);
      else if (typeof part !== "object") continue;
      else if (part.cell !== void 0) {
        cell = part.cell;
        cell?.write(" ");
      } else if (part.href) untaggedLinks.push(part.href);
      else if (cell && part.control) cell.write(fieldText(part.control));
    }
  }
  function fieldText({ reason, subject, text }) {
    const value = reason === "text" || reason === "editable" || text ? "" : shownValue(subject);
    return value ? ` ${drawable(value)} ` : "";
  }

  // tagger_js/src/serialise.ts
  var Serialiser = class {
    constructor(placement) {
      this.placement = placement;
      /** The controls that have a place in the content, in the order of their indexes. */
      this.controls = [];
      this.untaggedLinks = [];
    }
    /** The part of the content that is drawn by elements which pass the test. */
    node(content, wanted) {
      return content.kind === "phrase" ? this.phrase(content, wanted) : this.group(content, wanted);
    }
    group(group2, wanted) {
      const { kind, visit, frame, region, unread } = group2;
      const children = [];
      for (let i = 0; i < group2.children.length; i++) {
        const node = this.node(group2.children[i], wanted);
        if (node) children.push(node);
      }
      const isFilled = frame !== void 0 || region !== void 0;
      if (!children.length && !(isFilled && wanted(visit, visit.rect))) return null;
      const flags = (group2.item ? Flag.item : 0) | (visit.style.direction === "rtl" ? Flag.rtl : 0);
      const box2 = kind === "area" || kind === "row" ? placed(this.placement, group2.box ?? visit.rect) : 0;
      const wire = [kind, flags, box2, placed(this.placement, group2.holder.rect), children];
      if (isFilled || unread) wire.push({ frame, region, unread });
      return wire;
    }
    phrase(phrase, wanted) {
      const { box: box2, first, holder } = phrase;
      if (!wanted(phrase.visit, box2)) return null;
      harvest(phrase, this.untaggedLinks);
      const parts = this.parts(phrase);
      if (!parts.some(saysSomething)) return null;
      const flags = (phrase.wrapped ? Flag.wrapped : 0) | (phrase.heading ? Flag.heading : 0) | (phrase.item ? Flag.item : 0) | (phrase.undrawn ? Flag.undrawn : 0);
      const firstLineBottom = first.bottom < box2.bottom - 12 ? placed(this.placement, first)[3] : 0;
      return [
        firstLineBottom,
        flags,
        placed(this.placement, box2),
        holder ? placed(this.placement, holder.rect) : 0,
        parts
      ];
    }
    parts({ parts, hidden }) {
      const wire = [];
      let dropped = false;
      for (let i = 0; i < parts.length; i++) {
        const part = parts[i];
        const last = wire.length ? wire[wire.length - 1] : void 0;
        if (typeof part === "object") {
          if (part.cell !== void 0) continue;
          const { control } = part;
          dropped = !control || hidden && !control.usable;
          if (control && !dropped) wire.push(this.controls.push(control) - 1);
        } else if (hidden || part === "") continue;
        else if (part === STRIKE) last === STRIKE ? wire.pop() : wire.push(part);
        else {
          const text = dropped && (last === void 0 || String(last).endsWith(" ")) ? part.trimStart() : part;
          dropped = false;
          if (typeof last === "string") wire[wire.length - 1] = last + text;
          else if (text) wire.push(text);
        }
      }
      return wire;
    }
  };
  var saysSomething = (part) => typeof part === "string" ? part.trim() !== "" : part !== STRIKE;

  // tagger_js/src/flow.ts
  var SPACE_GAP = 0.18;
  var PHRASE_GAP = 1.1;
  var RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
  var Flow = class {
    constructor(phrases) {
      this.phrases = phrases;
      this.nodes = [];
      /** White space that waits for the next piece. */
      this.space = "";
      /** Whether that white space is drawn as written, and so also counts at the start of a line. */
      this.verbatim = false;
      this.pieces = [];
    }
    get isOpen() {
      return this.pieces.length > 0;
    }
    get lastLine() {
      return this.pieces.at(-1)?.last;
    }
    get atWordStart() {
      return !this.isOpen || this.space !== "";
    }
    add(piece) {
      if (this.isOpen) piece.space = this.space;
      else if (this.verbatim && this.space) piece.parts.unshift(this.space);
      this.pieces.push(piece);
      this.space = "";
      this.verbatim = false;
    }
    /** Puts parts before all that the block holds so far, and says whether it holds anything. */
    prepend(parts) {
      let first = this.nodes[0];
      while (first && first.kind !== "phrase") first = first.children[0];
      const target = first ?? this.pieces[0];
      target?.parts.unshift(...parts);
      return !!target;
    }
    /** Ends the paragraph. */
    close() {
      const { pieces } = this;
      this.space = "";
      this.verbatim = false;
      if (!pieces.length) return;
      this.pieces = [];
      if (pieces.length === 1 || isProse(pieces)) this.addPhrase(pieces);
      else for (const stretch of splitAtGaps(pieces)) this.addPhrase(stretch);
    }
    addPhrase(pieces) {
      const phrase = joined(pieces);
      this.nodes.push(phrase);
      this.phrases.push(phrase);
    }
  };
  function isProse(pieces) {
    return pieces.some((piece, index) => {
      const before = pieces[index - 1];
      if (piece.first !== piece.last && !onOneLine(piece.first, piece.last)) return true;
      return !!before && !(piece.atom && before.atom) && !onOneLine(before.last, piece.first);
    });
  }
  function splitAtGaps(pieces) {
    const mixed = pieces.some(({ parts }) => parts.some((part) => typeof part === "string" && RIGHT_TO_LEFT.test(part)));
    const stretches = [];
    pieces.forEach((piece, index) => {
      const before = pieces[index - 1];
      const measurable = before && (!mixed || piece.atom || before.atom);
      const apart = !before || !onOneLine(before.last, piece.first) || measurable && gap(before, piece) > PHRASE_GAP;
      if (apart) stretches.push([piece]);
      else stretches.at(-1)?.push(piece);
    });
    return stretches;
  }
  function gap({ last }, { first }) {
    return Math.max(first.left - last.right, last.left - first.right) / Math.min(height(first), height(last), 24);
  }
  function separator(before, piece) {
    if (piece.space) return piece.space;
    if (!onOneLine(before.last, piece.first)) return before.atom || piece.atom ? " " : "";
    if (gap(before, piece) > SPACE_GAP) return " ";
    const raised = piece.first.bottom < before.last.bottom - 0.2 * height(before.last);
    const [end, start] = [before.parts.at(-1), piece.parts[0]];
    const digits = typeof end === "string" && typeof start === "string" && /[\da-z]$/i.test(end) && /^[-−+]?\d/.test(start);
    return raised && digits ? "^" : "";
  }
  function isCellBorder(part) {
    return typeof part === "object" && part.cell !== void 0;
  }
  function joined(pieces) {
    const head = pieces[0];
    const parts = head.parts;
    let { box: box2 } = head;
    let heading = head.visit.heading;
    for (let i = 1; i < pieces.length; i++) {
      const piece = pieces[i];
      const before = pieces[i - 1];
      parts.push(separator(before, piece));
      const { cell } = piece.visit;
      if (cell !== before.visit.cell || before.atom && before.parts.some(isCellBorder))
        parts.push({ control: null, cell });
      for (const part of piece.parts) parts.push(part);
      box2 = union(box2, piece.box);
      heading &&= piece.visit.heading;
    }
    const { first, visit } = head;
    const { last } = pieces[pieces.length - 1];
    const wrapped = first !== last && !onOneLine(first, last);
    return { kind: "phrase", parts, box: box2, first, wrapped, visit, heading, holder: null, item: false, hidden: false };
  }

  // tagger_js/src/grouping.ts
  var MOST_DEPTH = 48;
  var MOST_INLINED_PHRASES = 8;
  var ITEM_NAMES = /* @__PURE__ */ new Set(["li", "ul", "ol", "dd", "blockquote", "article", "tr"]);
  var ITEM_ROLES = /* @__PURE__ */ new Set(["listitem", "treeitem", "group", "article", "comment"]);
  var TABLE_ROLES = /* @__PURE__ */ new Set(["table", "grid", "treegrid"]);
  function group(visit, kind, children) {
    let depth = 0;
    for (const child of children) if (child.kind !== "phrase") depth = Math.max(depth, child.depth);
    const flat = depth >= MOST_DEPTH;
    return {
      kind,
      children: flat ? children.flatMap((child) => child.kind === "phrase" ? [child] : child.children) : children,
      visit,
      box: null,
      holder: visit,
      item: isItem(visit),
      depth: flat ? depth : depth + 1
    };
  }
  function isItem(visit) {
    return ITEM_NAMES.has(visit.name) || visit.role !== null && ITEM_ROLES.has(visit.role);
  }
  function kindOf(visit) {
    if (visit.scrolls) return "area";
    if (visit.display === "table-row" || visit.role === "row") return "row";
    const isTable = visit.display === "table" || visit.display === "inline-table";
    return isTable || visit.role !== null && TABLE_ROLES.has(visit.role) ? "table" : "block";
  }
  function wrapUp(visit, asArea) {
    const { nodes } = visit.flow;
    const kind = asArea ? "area" : kindOf(visit);
    if (!nodes.length) return nodes;
    if (kind === "block" && (visit.display.endsWith("-group") || visit.role === "rowgroup")) return nodes;
    if (kind !== "block" || nodes.length > 1) return [group(visit, kind, nodes)];
    const only = nodes[0];
    only.holder = visit;
    only.item ||= isItem(visit);
    return nodes;
  }
  function asOneLine(nodes) {
    const only = nodes.length === 1 ? nodes[0] : void 0;
    if (only?.kind === "phrase") return only.wrapped || !(height(only.box) > 0) ? null : [only];
    const phrases = [];
    const gather2 = (node) => {
      if (node.kind !== "phrase") return node.kind === "block" && node.children.every(gather2);
      phrases.push(node);
      return !node.wrapped && phrases.length <= MOST_INLINED_PHRASES && onOneLine(phrases[0].box, node.box);
    };
    if (!nodes.every(gather2)) return null;
    const direction = phrases.length > 1 && phrases[0]?.visit.style.direction === "rtl" ? -1 : 1;
    return phrases.sort((a, b) => direction * (a.box.left - b.box.left));
  }
  function restingPlace(visit) {
    const { parent, style } = visit;
    if (!parent || visit.position !== "sticky" || style.top === "auto") return null;
    const { rect } = visit;
    const before = parent.lastChild?.rect;
    const below = before && before.left < rect.right && rect.left < before.right;
    const top = below ? before.bottom : parent.rect.top - parent.element.scrollTop * Number(!!parent.scrolls);
    return rect.top - top > height(rect) / 2 + 24 ? { ...rect, top, bottom: top + height(rect) } : null;
  }

  // tagger_js/src/hosts.ts
  var MOST_UNLIKELY_HOSTS = 120;
  var askedAt = /* @__PURE__ */ new WeakMap();
  var HostSuspects = class {
    constructor() {
      this.likely = [];
      this.unlikely = [];
    }
    /** Takes a possible host without a known shadow root, after its children have been walked. */
    consider(visit) {
      const custom = visit.name.includes("-");
      const drawsNoChild = !visit.lastChild && !visit.textCount;
      const isLikely = custom || drawsNoChild && (!isEmpty(visit.rect) || visit.parent?.name === "body");
      if (isLikely) {
        if (askedAt.get(visit.element) !== sizeOf(visit)) this.likely.push(visit);
      } else if (this.unlikely.length <= MOST_UNLIKELY_HOSTS && (visit.lastChild || firstChild(visit.element))) {
        this.unlikely.push(visit);
      }
    }
    take() {
      const others = this.unlikely.length > MOST_UNLIKELY_HOSTS ? [] : this.unlikely;
      const suspects = [...this.likely, ...others.filter(({ element: element2 }) => !askedAt.has(element2))];
      for (const visit of suspects) askedAt.set(visit.element, sizeOf(visit));
      return suspects.map(({ element: element2 }) => element2);
    }
  };
  var sizeOf = ({ rect }) => Math.round(width(rect)) * 1e5 + Math.round(height(rect));

  // tagger_js/src/overlay.ts
  var HOST_STYLE = Object.entries({
    all: "initial",
    display: "block",
    position: "absolute",
    left: "0",
    top: "0",
    "z-index": "2147483647",
    "pointer-events": "none"
  });
  var overlay = null;
  var isOverlay = (element2) => element2 === overlay;
  function showOverlay(marks, fontPx, outlinePx) {
    removeOverlay();
    const host = box("");
    for (const [name, value] of HOST_STYLE) host.style.setProperty(name, value, "important");
    host.setAttribute("aria-hidden", "true");
    const root = host.attachShadow({ mode: "closed" });
    for (const { outline, colour } of marks) root.append(box(`${at(outline)};border:${outlinePx}px solid ${colour}`));
    for (const { label, colour, ink, text } of marks) {
      const font = `font:${fontPx}px/${label[3] - label[1]}px sans-serif;text-align:center;white-space:nowrap`;
      root.appendChild(box(`${at(label)};${font};overflow:hidden;background:${colour};color:${ink}`)).append(text);
    }
    overlay = host;
    rootElement(document)?.append(host);
    host.popover = "manual";
    host.showPopover?.();
  }
  function removeOverlay() {
    overlay?.remove();
    overlay = null;
  }
  function box(style) {
    const element2 = Document.prototype.createElementNS.call(document, HTML_NAMESPACE, "tarsier-tags");
    element2.style.cssText = style;
    return element2;
  }
  function at([left, top, right, bottom]) {
    const size = `width:${right - left}px;height:${bottom - top}px`;
    return `position:absolute;box-sizing:border-box;left:${left}px;top:${top}px;${size}`;
  }

  // tagger_js/src/regions.ts
  var SIZEABLE = { widthPx: 80, heightPx: 24, areaPx: 6e3 };
  function isRegion(visit, pixelsWanted) {
    const { name, element: element2 } = visit;
    if (name !== "canvas" && !(pixelsWanted && /^(img|embed|object)$/.test(name))) return false;
    if (name === "img" && !element2.naturalWidth) return false;
    const [wide, high] = [width(visit.rect), height(visit.rect)];
    return wide >= SIZEABLE.widthPx && high >= SIZEABLE.heightPx && wide * high >= SIZEABLE.areaPx;
  }

  // tagger_js/src/skim.ts
  var FAR_BELOW_PX = 300;
  var LEVELS_THAT_MAY_BE_SHIFTED = 3;
  function skim(replicas, root, rect, window2, wanted) {
    const farEdge = window2.bottom + FAR_BELOW_PX;
    const pending = [];
    const depths = [];
    const addChildren = (parent, depth) => {
      if (REPLACED.has(parent.name) || depth && parent.name === "svg") return;
      const children = replicas.childrenOf(parent);
      for (let i = 0, isFirst = true; i < children.length; i++) {
        const child = children[i];
        if (!(child instanceof Replica)) continue;
        if (isFirst && parent.style.display === "none") return;
        isFirst = false;
        depths[pending.push(child) - 1] = depth;
      }
    };
    addChildren(root, rect.top > farEdge ? 1 : 0);
    for (let replica = pending.pop(); replica; replica = pending.pop()) {
      const depth = depths[pending.length];
      if (depth && !mayLeaveItsPlace(replica.style, depth)) {
        addChildren(replica, depth + 1);
        continue;
      }
      const box2 = plain(boundingRect(replica.element));
      let at2 = overlaps(box2, window2) ? replica : null;
      for (; at2 && !wanted.has(at2); at2 = at2 === root ? null : at2.parent) wanted.add(at2);
      const hasNoBox = box2.right === 0 && box2.bottom === 0;
      addChildren(replica, box2.top > farEdge || depth && hasNoBox ? depth + 1 : 0);
    }
  }
  function mayLeaveItsPlace(style, depth) {
    const { position } = style;
    if (depth <= LEVELS_THAT_MAY_BE_SHIFTED) return position !== "static" || style.transform !== "none";
    return position !== "static" && position !== "relative";
  }

  // tagger_js/src/selection.ts
  var Selection = class {
    constructor(document2, replicas, options, window2) {
      this.replicas = replicas;
      this.window = window2;
      this.ancestors = /* @__PURE__ */ new Set();
      /** Elements that are off screen but hold something that is not. */
      this.skimmed = /* @__PURE__ */ new Set();
      const address = options.scope?.[0];
      this.root = address ? elementAtAddress(document2, address) : rootElement(document2);
      for (let at2 = this.root; at2; at2 = drawnParent(at2)) this.ancestors.add(at2);
    }
    startsAt(element2) {
      return element2 === this.root;
    }
    /** A large box that fits the window is often a wrapper, which a whole page overflows. */
    showsWhole(rect) {
      return !isEmpty(rect) && height(rect) < height(this.window) / 2 && encloses(this.window, rect);
    }
    /** `rect` is given only for a read of the viewport. */
    admits(replica, rect, parent) {
      const { element: element2 } = replica;
      if (!parent.inScope) return this.ancestors.has(element2) || parent.parent === null || parent.name === "body";
      if (!rect || overlaps(rect, this.window) || this.skimmed.has(replica)) return true;
      if (this.skimmed.has(parent.replica) && !overlaps(parent.rect, this.window) && !isEmpty(rect)) return false;
      if (rect.right === 0 && rect.bottom === 0 && isEmpty(rect) && !isRendered(element2)) return true;
      skim(this.replicas, replica, rect, this.window, this.skimmed);
      return this.skimmed.has(replica);
    }
  };

  // tagger_js/src/sheets.ts
  var PSEUDO = /::?(?:before|after)/;
  var LAST_CLASS = /^[\w\s.#>+~-]*\.([\w-]+):is\(\*\)$/;
  var scanned = /* @__PURE__ */ new WeakMap();
  function testForGeneratedWords(document2) {
    const sheets = [...document2.styleSheets, ...document2.adoptedStyleSheets];
    const classSets = [];
    const selectors = [];
    for (const sheet of sheets) {
      const scan = scanOf(sheet, document2.compatMode === "CSS1Compat");
      if (!scan?.isWhole) return null;
      if (scan.classes.size) classSets.push(scan.classes);
      if (scan.selectors.length) selectors.push(scan.selectors.join());
      for (const { styleSheet } of scan.imports) if (styleSheet) sheets.push(styleSheet);
    }
    try {
      const matched = new Set(selectors.length ? findAll(document2, selectors.join()) : []);
      const hasClass = classSets.length ? classTest(classSets) : null;
      return (replica) => matched.has(replica.element) || !!hasClass && hasClass(replica.attributes.classes);
    } catch {
      return null;
    }
  }
  function classTest(sets) {
    const known = /* @__PURE__ */ new Map([[null, false]]);
    return (written) => {
      let has = known.get(written);
      if (has === void 0) {
        has = written.split(/\s+/).some((name) => sets.some((classes) => classes.has(name)));
        known.set(written, has);
      }
      return has;
    };
  }
  function scanOf(sheet, classesAreExact) {
    let rules;
    try {
      rules = sheet.cssRules;
    } catch {
      return null;
    }
    const known = scanned.get(sheet);
    if (known?.lists.every(([list, length, last]) => list.length === length && list[length - 1] === last)) return known;
    const scan = { lists: [], imports: [], classes: /* @__PURE__ */ new Set(), selectors: [], isWhole: true };
    gather(rules, scan, false);
    scan.selectors = scan.selectors.filter((selector) => {
      const name = classesAreExact && LAST_CLASS.exec(selector)?.[1];
      if (name) scan.classes.add(name);
      return !name;
    });
    scanned.set(sheet, scan);
    return scan;
  }
  function gather(rules, scan, relative) {
    const count = rules.length;
    scan.lists.push([rules, count, rules[count - 1]]);
    for (let index = 0; index < count && scan.isWhole; index++) {
      const rule = rules.item(index);
      const { selectorText, cssRules } = rule;
      if (!selectorText && "styleSheet" in rule) scan.imports.push(rule);
      const isPseudo = !!selectorText && PSEUDO.test(selectorText);
      if ((isPseudo || relative) && mayBeWords(rule.style?.content)) {
        scan.isWhole = !relative;
        const list = relative ? [] : /[(["\\]/.test(selectorText) ? [selectorText] : selectorText.split(", ");
        for (const each of list) scan.selectors.push(each.replace(new RegExp(PSEUDO, "g"), ":is(*)"));
      }
      if (cssRules && (cssRules.length > 0 || !selectorText)) {
        gather(cssRules, scan, relative || !!selectorText || "start" in rule);
      }
    }
  }
  function mayBeWords(content) {
    return !!content && !/^(none|normal|"[^\p{L}\p{N}\p{Sc}*%✓✔✗★]*")$/u.test(content);
  }

  // tagger_js/src/tables.ts
  var TABLE_ROLES2 = /* @__PURE__ */ new Set(["table", "grid", "treegrid"]);
  var CELL_ROLES = /* @__PURE__ */ new Set(["cell", "gridcell", "columnheader", "rowheader"]);
  var MOST_SPAN = 65534;
  var Cell = class {
    constructor(element2, table, outer) {
      this.element = element2;
      this.table = table;
      this.outer = outer;
      this.text = "";
    }
    write(text) {
      this.table.hasOwnText ||= /\S/.test(text);
      for (let cell = this; cell; cell = cell.outer) cell.text += text;
    }
  };
  var Tables = class {
    constructor() {
      /** Tables, and the indexes of the frames between them. */
      this.found = [];
    }
    enter(visit) {
      const { name, role, grid } = visit;
      if (role ? TABLE_ROLES2.has(role) : name === "table") visit.grid = this.openTable();
      else if (!grid) return;
      else if (grid.row) {
        if (!visit.parent?.inScope || !isCell(name, role)) return;
        visit.cell = new Cell(visit.element, grid.table, visit.cell);
        visit.grid = null;
        grid.row.push(visit.cell);
      } else if (isRow(name, role)) {
        const row = [];
        grid.section.rows.push(row);
        visit.grid = { ...grid, row };
      } else if (role === "rowgroup" || name === "tbody" || name === "thead" || name === "tfoot") {
        const section = { rows: [], rank: name === "thead" ? -1 : name === "tfoot" ? 1 : 0 };
        grid.table.sections.push(section);
        visit.grid = { ...grid, section };
      }
    }
    /** A row or a cell that is not read still takes up its place, which keeps the others in their columns. */
    skip(element2, name, { grid }) {
      if (!grid || !isRendered(element2)) return;
      const role = explicitRole(element2);
      if (grid.row && isCell(name, role)) grid.row.push(new Cell(element2, grid.table, null));
      else if (!grid.row && isRow(name, role)) grid.section.rows.push([]);
    }
    addFrame(index) {
      this.found.push(index);
    }
    wire() {
      return this.found.flatMap((each) => {
        if (typeof each === "number") return each;
        return each.hasOwnText ? serialised(each) : [];
      });
    }
    openTable() {
      const section = { rows: [], rank: 0 };
      const table = { sections: [section], hasOwnText: false };
      this.found.push(table);
      return { table, section, row: null };
    }
  };
  function isRow(name, role) {
    return name === "tr" || role === "row";
  }
  function isCell(name, role) {
    return name === "td" || name === "th" || role !== null && CELL_ROLES.has(role);
  }
  function serialised({ sections }) {
    const wire = { rows: [], spans: [] };
    for (const { rows } of sections.sort((a, b) => a.rank - b.rank)) {
      rows.forEach((row, at2) => {
        const rowsLeft = rows.length - at2;
        row.forEach(({ element: element2 }, index) => {
          const across = span(element2, "colspan") || 1;
          const down = Math.min(span(element2, "rowspan") || rowsLeft, rowsLeft);
          if (across > 1 || down > 1) wire.spans.push([wire.rows.length, index, across, down]);
        });
        wire.rows.push(row.map((cell) => squeeze(cell.text)));
      });
    }
    return wire;
  }
  function span(cell, name) {
    const written = attribute(cell, name) ?? attribute(cell, name === "colspan" ? "aria-colspan" : "aria-rowspan");
    const count = written === null ? 1 : Number.parseInt(written, 10);
    return count >= 0 ? Math.min(count, MOST_SPAN) : 1;
  }

  // tagger_js/src/visit.ts
  var NO_CHILDREN = [];
  var Visit = class {
    constructor(replica, parent, display, knownRect, order, outerFlow) {
      this.replica = replica;
      this.parent = parent;
      this.display = display;
      this.knownRect = knownRect;
      this.order = order;
      this.isHost = false;
      /** Whether a ::before or an ::after may give it words. */
      this.generates = false;
      /** For a read of the viewport: whether its children in the flow can be taken to be on screen, unmeasured. */
      this.isOnScreen = false;
      this.pointer = false;
      /** Whether it has any attribute that bears on its being a control. */
      this.marked = false;
      this.role = null;
      this.contentVisibility = "";
      this.textCount = 0;
      /** The child that was walked last. */
      this.lastChild = null;
      this.children = NO_CHILDREN;
      /** How many of them have been walked. */
      this.walked = 0;
      // Filled on first use, because each read of a style costs about as much as the rest of a visit.
      this.contentClip = null;
      this.container = void 0;
      this.scrolls = false;
      this.ink = null;
      this.background = "";
      this.struck = null;
      this.whiteSpace = "";
      this.textTransform = "";
      this.stacking = null;
      this.element = replica.element;
      this.name = replica.name;
      this.style = replica.style;
      this.flow = outerFlow;
      this.position = replica.style.position;
      this.outOfFlow = this.position === "absolute" || this.position === "fixed";
      this.level = levelOf(display);
      this.pinned = this.position === "fixed" || this.position === "sticky" ? this : parent?.pinned ?? null;
      this.control = parent?.control ?? null;
      this.cell = parent?.cell ?? null;
      this.grid = parent?.grid ?? null;
      this.heading = parent?.heading ?? false;
      this.inert = parent?.inert ?? false;
      this.ariaDisabled = parent?.ariaDisabled ?? false;
      this.mayBeEdited = parent?.mayBeEdited ?? replica.element.isContentEditable === true;
      this.inScope = parent?.inScope ?? false;
      this.inLabel = parent?.inLabel ?? false;
      this.inShadow = parent?.inShadow ?? false;
      this.opacity = parent?.opacity ?? 1;
    }
    /** Measured on first use: most inline elements, and wrappers that hold nothing, are never asked. */
    get rect() {
      this.knownRect ??= plain(boundingRect(this.element));
      return this.knownRect;
    }
    within(ancestor) {
      let at2 = this;
      while (at2 && at2.order > ancestor.order) at2 = at2.parent;
      return at2 === ancestor;
    }
  };
  function levelOf(display) {
    if (display === "block" || display === "flex" || display === "list-item") return "block";
    if (display === "inline" || display === "contents" || display.startsWith("ruby")) return "inline";
    return display.includes("inline") || display === "math" ? "atom" : "block";
  }

  // tagger_js/src/generated.ts
  var CONTENT_TOKEN = /attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)|"((?:[^"\\]|\\.)*)"|(\/)/g;
  function generatedText(visit, which) {
    const style = which === "::before" ? visit.replica.styleBefore : visit.replica.styleAfter;
    const content = style.content;
    if (content === "none" || content === '""' || content === "normal") return null;
    const text = drawable(literalText(content, visit.element));
    if (!/[\p{L}\p{N}\p{Sc}*%✓✔✗★]/u.test(text) || /^\s*\p{L}\s*$/u.test(text)) return null;
    if (!isDrawn(style) || isLigatureIcon(text, style)) return null;
    const margin = which === "::before" ? [style.marginRight, style.paddingRight] : [style.marginLeft, style.paddingLeft];
    const apart = style.display !== "inline" || margin.some((length) => Number.parseFloat(length) > 1);
    return { text: cased(text, style.textTransform, true), apart };
  }
  function literalText(content, element2) {
    let text = "";
    for (const [, name, quoted, slash] of content.matchAll(CONTENT_TOKEN)) {
      if (slash) break;
      text += name ? attribute(element2, name) ?? "" : unescaped(quoted ?? "");
    }
    return text;
  }
  function unescaped(quoted) {
    return quoted.replace(
      /\\([\da-f]{1,6}) ?|\\(.)/gi,
      (_, code, character) => code ? String.fromCodePoint(Number.parseInt(code, 16)) : character
    );
  }
  function isDrawn(style) {
    const px = Number.parseFloat;
    const collapsed = style.overflow !== "visible" && (px(style.width) < 3 || px(style.height) < 3);
    const parked = px(style.left) < -999 || px(style.top) < -999 || px(style.textIndent) < -999;
    return style.display !== "none" && style.visibility === "visible" && Number(style.opacity) * rgba(style.color)[3] > 0.05 && px(style.fontSize) >= 4 && !style.transform.startsWith("matrix(0, 0, 0,") && !collapsed && !parked;
  }
  var ListNumbers = class {
    constructor() {
      this.numbers = /* @__PURE__ */ new Map();
    }
    markerOf(item) {
      if (item.name !== "li" || item.parent?.name !== "ol") return "";
      const list = parentNode(item.element);
      const kind = item.style.listStyleType;
      if (!/decimal|alpha|latin/.test(kind)) return "";
      if (!this.numbers.has(list)) this.numbers.set(list, numbered(list));
      const number = this.numbers.get(list)?.get(item.element) ?? 0;
      if (kind.includes("decimal") || number < 1 || number > 26) return `${number}.`;
      return `${String.fromCharCode((kind.startsWith("upper") ? 64 : 96) + number)}.`;
    }
  };
  function numbered(list) {
    const items = [...list.children].filter((child) => localName(child) === "li");
    const step = list.reversed ? -1 : 1;
    let number = (list.reversed && !list.hasAttribute("start") ? items.length : list.start) - step;
    return new Map(
      items.map((item) => {
        number = item.hasAttribute("value") ? item.value : number + step;
        return [item, number];
      })
    );
  }

  // tagger_js/src/writer.ts
  var MOST_OWN_TEXT = 300;
  var TALLEST_LINE_PX2 = 64;
  var NOMINAL_LINE_PX = 18;
  var LARGEST_ICON = { widthPx: 160, heightPx: 40, characters: 40 };
  var Writer = class {
    constructor(document2, clipping, options, controls) {
      this.clipping = clipping;
      this.options = options;
      this.controls = controls;
      /** The inputs that a visible label names. */
      this.labelled = /* @__PURE__ */ new Set();
      /** Whether the last thing written was plain words, which then name a field that follows them. */
      this.afterPlainText = false;
      this.listNumbers = new ListNumbers();
      this.characters = 0;
      this.marker = "";
      this.lastWasTaggedText = false;
      this.meter = new TextMeter(document2);
      this.backdrops = new Backdrops();
    }
    clipOf(visit) {
      const clip = this.clipping.ofContent(visit);
      return this.options.viewportOnly ? clip.shown : clip.reach;
    }
    text(replica, visit) {
      const { node, data, isBlank } = replica;
      const { flow } = visit;
      this.characters += data.length;
      checkText(this.characters);
      if (isBlank && !flow.isOpen && (data.length < 2 || data.includes("\n")) && !isCode(visit)) return;
      if (replica.hasBreaks && keepsBreaks(visit)) this.preformatted(node, visit);
      else if (isBlank) flow.space ||= data ? " " : "";
      else {
        const run = this.meter.run(node, data, 0, this.clipOf(visit), visit);
        if (run) this.words(run, replica.words(run.text), node, visit);
        else if (/^\s|\s$/.test(data)) flow.space ||= " ";
      }
    }
    preformatted(node, visit) {
      const { flow } = visit;
      const lines = node.data.split("\n");
      const keepsSpaces = visit.whiteSpace !== "preserve-breaks";
      this.meter.preformatted(node, lines, this.clipOf(visit), visit).forEach((run, index) => {
        if (index) flow.close();
        const line = run?.text ?? lines[index];
        const text = keepsSpaces ? line.replace(/\t/g, "    ").replace(/\s/g, " ") : line.replace(/\s+/g, " ");
        flow.verbatim = keepsSpaces;
        if (run) this.words(run, trimmed(text), node, visit);
        else if (!text.trim()) flow.space += text;
      });
    }
    words(run, { lead, body, trail }, node, visit) {
      const { flow } = visit;
      visit.textCount++;
      flow.space = flow.verbatim ? flow.space + lead : flow.space || lead;
      if (!body || !this.shows(visit, run.first) || isLigatureIcon(body, visit.style)) return;
      visit.textTransform ||= visit.style.textTransform;
      this.write(cased(body, visit.textTransform, flow.atWordStart), run, visit, node);
      flow.space = trail;
    }
    shows(visit, rect) {
      visit.ink ??= inkOf(visit);
      if (visit.ink === "camouflaged") {
        visit.ink = this.backdrops.liesBehind(visit, rect) ? "visible" : "invisible";
      }
      return visit.ink === "visible";
    }
    write(text, { first, last, box: box2 }, visit, node) {
      const { control, flow } = visit;
      const parts = this.marker ? [`${this.marker} `] : [];
      this.marker = "";
      if (control) {
        if (!control.placed) parts.push(control.place());
        if (control.text.length < MOST_OWN_TEXT) control.text += control.text && flow.atWordStart ? ` ${text}` : text;
        control.content = control.content ? union(control.content, box2) : box2;
      } else if (this.options.tagText && node && !(this.lastWasTaggedText && flow.isOpen)) {
        parts.push(this.textTag(text, box2, visit, node).place());
      }
      if (node || control) this.lastWasTaggedText = !control;
      this.afterPlainText = !control;
      if (visit.inLabel) this.noteLabel(visit);
      if (isStruck(visit, text)) parts.push(STRIKE, text, STRIKE);
      else parts.push(text);
      flow.add({ parts, first, last, box: box2, visit, atom: false, space: "" });
    }
    textTag(text, box2, visit, node) {
      const parent = parentNode(node);
      const control = new Control(parent.host?.nodeType === 1 ? parent.host : parent, visit, "text", null);
      control.text = text;
      control.box = box2;
      control.textNodeIndex = 1;
      for (let at2 = node.previousSibling; at2; at2 = at2.previousSibling) if (at2.nodeType === 3) control.textNodeIndex++;
      this.controls.push(control);
      return control;
    }
    noteLabel(visit) {
      let label = visit;
      while (label && label.name !== "label") label = label.parent;
      const input = label?.element?.control;
      if (input) this.labelled.add(input);
    }
    generated(visit, which) {
      const generated = generatedText(visit, which);
      const clipped = generated && intersection(visit.rect, this.clipOf(visit));
      if (!generated || !clipped || isEmpty(clipped)) return;
      const { flow } = visit;
      if (generated.apart || /^\s/.test(generated.text)) flow.space ||= " ";
      const line = which === "::after" ? flow.lastLine ?? topLine(clipped) : topLine(clipped);
      this.write(squeeze(generated.text), { first: line, last: line, box: line }, visit, null);
      if (generated.apart || /\s$/.test(generated.text)) flow.space = " ";
    }
    /** The number of a list item waits for the item's first words. */
    startListItem(visit) {
      this.marker = this.listNumbers.markerOf(visit);
    }
    endListItem() {
      this.marker = "";
    }
    /** The caption of an input that is a button. */
    caption(text, visit) {
      const line = intersection(visit.rect, this.clipOf(visit));
      if (!text || isEmpty(line) || !this.shows(visit, line)) return;
      visit.flow.space ||= " ";
      this.write(cased(text, visit.style.textTransform, true), { first: line, last: line, box: line }, visit, null);
    }
    picture(visit) {
      const { element: element2, rect } = visit;
      const small = width(rect) <= LARGEST_ICON.widthPx && height(rect) <= LARGEST_ICON.heightPx;
      if (visit.control || !small || Math.min(width(rect), height(rect)) < 8) return;
      const name = clean(attribute(element2, "aria-label") ?? attribute(element2, "alt"));
      const line = intersection(rect, this.clipOf(visit));
      if (!name || name.length > LARGEST_ICON.characters || isEmpty(line) || visit.style.visibility !== "visible") return;
      visit.flow.space ||= " ";
      this.write(/[\p{L}\p{N}]/u.test(name) ? `(${name})` : name, { first: line, last: line, box: line }, visit, null);
      visit.flow.space = " ";
    }
    gauge(visit) {
      const line = intersection(visit.rect, this.clipOf(visit));
      const reading = gaugeReading(visit.element);
      const captioned = visit.role !== null && /\d/.test(textContent(visit.element) ?? "");
      if (!reading || captioned || isEmpty(line) || visit.style.visibility !== "visible") return;
      visit.flow.space ||= " ";
      this.write(`(${reading})`, { first: line, last: line, box: line }, visit, null);
    }
    /** Sets a ruby annotation off from the word that it explains. */
    aside(bracket, visit) {
      const line = visit.flow.lastLine;
      if (line) this.write(bracket, { first: line, last: line, box: line }, visit, null);
    }
    /** Gives a control that has drawn no text a place of its own. */
    atom(control, visit, rect) {
      const first = height(rect) > TALLEST_LINE_PX2 ? topLine(rect) : rect;
      const box2 = visit.outOfFlow ? first : rect;
      const piece = { parts: [control.place()], first, last: first, box: box2, visit, atom: true, space: "" };
      control.followsText = this.afterPlainText;
      this.lastWasTaggedText = false;
      this.afterPlainText = false;
      const leads2 = control.inner.length > 0 && visit.flow !== visit.parent?.flow;
      if (!leads2 || !visit.flow.prepend(piece.parts)) visit.flow.add(piece);
    }
  };
  function topLine(rect) {
    return height(rect) > 2 * NOMINAL_LINE_PX ? { ...rect, bottom: rect.top + NOMINAL_LINE_PX } : rect;
  }
  var isCode = (visit) => visit.name === "pre" || visit.name === "code";
  function keepsBreaks(visit) {
    visit.whiteSpace ||= visit.style.whiteSpaceCollapse;
    return visit.whiteSpace !== "collapse";
  }

  // tagger_js/src/walk.ts
  var FAINTEST_OPACITY = 0.03;
  var SMALLEST_CONTROL_PX = 3;
  var Walk = class {
    constructor(document2, options) {
      this.options = options;
      this.controls = [];
      this.phrases = [];
      /** In the order of the walk. */
      this.visits = [];
      this.positioned = [];
      this.frames = [];
      this.regions = [];
      /** Whether some content is rendered only once it is scrolled to. */
      this.lazy = false;
      this.hasShadowRoots = false;
      /** Content that floats over the page, and so has no place in its flow. */
      this.layers = [];
      this.hosts = new HostSuspects();
      this.tables = new Tables();
      this.top = new Flow(this.phrases);
      const [left, top, right, bottom] = options.window ?? [];
      const window2 = options.window && { left, top, right, bottom };
      this.clipping = new Clipping(document2, window2, options);
      this.generating = testForGeneratedWords(document2);
      this.replicas = replicasOf(document2);
      this.selection = new Selection(document2, this.replicas, options, window2 ?? this.clipping.viewport);
      this.writer = new Writer(document2, this.clipping, options, this.controls);
    }
    run() {
      let visit = this.enter(this.replicas.root(), null);
      while (visit) {
        if (visit.walked === visit.children.length) {
          this.leave(visit);
          visit = visit.parent;
          continue;
        }
        const child = visit.children[visit.walked++];
        if (child instanceof Replica) visit = this.enter(child, visit) ?? visit;
        else if (visit.inScope) this.writer.text(child, visit);
      }
      this.top.close();
      return this.top.nodes[0] ?? null;
    }
    enter(replica, parent) {
      const { element: element2, name, style } = replica;
      if (isOverlay(element2)) return null;
      if (name === "br") {
        if (style.display !== "none") parent?.flow.close();
        return null;
      }
      const display = style.display;
      if (display === "none" || display === "") return null;
      const isMeasured = this.options.viewportOnly && !parent?.isOnScreen;
      const rect = isMeasured ? plain(boundingRect(element2)) : null;
      if (parent && !this.selection.admits(replica, rect, parent)) return this.skip(element2, name, parent);
      const visit = new Visit(replica, parent, display, rect, this.visits.length, parent?.flow ?? this.top);
      this.visits.push(visit);
      if (visit.position !== "static") this.positioned.push(visit);
      visit.opacity *= opacityOf(style);
      const transparent = visit.opacity < FAINTEST_OPACITY;
      if (transparent && !isField(name) || isClippedAway(visit) || showsItsBack(visit))
        return this.skip(element2, name, parent);
      this.classify(visit);
      this.tables.enter(visit);
      this.openFlow(visit);
      if (visit.inScope) {
        this.openControl(visit, transparent);
        this.writeOwnContent(visit);
      }
      if (!REPLACED.has(name) && !isPlainIcon(visit)) this.listChildren(visit);
      if (this.options.viewportOnly && visit.children.length) visit.isOnScreen = this.holdsOnlyWhatShows(visit, rect);
      return visit;
    }
    listChildren(visit) {
      const children = this.replicas.childrenOf(visit.replica);
      if (children.length && visit.level !== "inline") visit.contentVisibility = visit.style.contentVisibility;
      if (visit.contentVisibility !== "hidden") visit.children = children;
    }
    /** A wrong guess costs only time, since what is off screen is clipped later. */
    holdsOnlyWhatShows(visit, rect) {
      const isSmallAndWhole = rect ? this.selection.showsWhole(rect) : !visit.outOfFlow;
      return isSmallAndWhole && visit.inScope && this.clipping.ofContent(visit) === this.clipping.ofBox(visit);
    }
    skip(element2, name, parent) {
      if (parent?.grid) this.tables.skip(element2, name, parent);
      return null;
    }
    mayGenerateWords({ name, replica, inShadow }) {
      if (REPLACED.has(name) || SHAPES.has(name)) return false;
      return !this.generating || inShadow || this.generating(replica);
    }
    classify(visit) {
      const { element: element2, name } = visit;
      visit.inScope ||= this.selection.startsAt(element2);
      const { marked, role, isInert, isAriaDisabled, saysEditable } = visit.replica.attributes;
      visit.marked = marked;
      visit.role = role;
      visit.mayBeEdited ||= saysEditable;
      visit.ariaDisabled ||= isAriaDisabled;
      visit.pointer = !(visit.control && !visit.control.weak) && hasPointerCursor(visit.style);
      visit.isHost = visit.replica.mayBeHost && shadowRootOf(element2) !== null;
      visit.inShadow ||= visit.isHost;
      visit.generates = visit.inScope && this.mayGenerateWords(visit);
      this.hasShadowRoots ||= visit.inShadow;
      visit.heading ||= visit.role === "heading" || name.length === 2 && /h[1-6]/.test(name);
      visit.inert = isInert || visit.inert && name !== "dialog";
      visit.inLabel ||= name === "label" && element2.control !== null;
    }
    openFlow(visit) {
      const outer = visit.flow;
      if (visit.level !== "inline" || isBoxInLine(visit) || !visit.parent) visit.flow = new Flow(this.phrases);
      if (visit.level === "block" && outer.isOpen && !visit.outOfFlow && visit.style.float === "none") outer.close();
    }
    openControl(visit, transparent) {
      const reason = reasonToTag(visit);
      if (!reason) return;
      const control = new Control(visit.element, visit, reason, visit.control);
      if (reason === "label") control.subject = visit.element.control;
      control.transparent = transparent;
      control.disabled = (visit.ariaDisabled || visit.name !== "a") && isDisabled(control.subject);
      control.usable = !control.disabled && !visit.inert;
      visit.control = control;
      this.controls.push(control);
    }
    writeOwnContent(visit) {
      const { name, element: element2 } = visit;
      if (visit.display === "list-item") this.writer.startListItem(visit);
      if (visit.control && (name === "img" || name === "svg" || name === "canvas")) visit.control.addPicture(visit.rect);
      if (isRegion(visit, this.options.pixels)) this.openRegion(visit);
      if (name === "input") this.writer.caption(captionOf(element2), visit);
      else if (name === "img") this.writeImage(visit);
      else if (name === "iframe" || name === "frame") this.openFrame(visit);
      else if (GAUGES.has(visit.role ?? name)) this.writer.gauge(visit);
      else if (name === "rt") this.writer.aside("(", visit);
      else if (visit.role === "img") this.writer.picture(visit);
      else if (visit.generates) this.writer.generated(visit, "::before");
    }
    writeImage(visit) {
      this.writer.picture(visit);
      for (const [area2, rect] of areasOf(visit.element, visit.rect)) {
        const control = new Control(area2, visit, "area", null);
        control.box = rect;
        control.usable = !visit.inert;
        if (!this.visiblePart(visit, rect)) continue;
        this.controls.push(control);
        this.writer.atom(control, visit, rect);
        visit.flow.close();
      }
    }
    openFrame(visit) {
      if (!this.visiblePart(visit, visit.rect)) return;
      visit.flow.nodes.push({ ...group(visit, "area", []), frame: this.frames.length });
      this.tables.addFrame(this.frames.length);
      this.frames.push(visit);
    }
    openRegion(visit) {
      if (!this.visiblePart(visit, visit.rect)) return;
      visit.flow.nodes.push({ ...group(visit, "area", []), region: this.regions.length });
      this.regions.push(visit);
    }
    visiblePart(visit, rect) {
      const clip = this.clipping.ofBox(visit);
      const part = intersection(rect, this.options.viewportOnly ? clip.shown : clip.reach);
      const shows = Math.min(width(part), height(part)) >= SMALLEST_CONTROL_PX && visit.style.visibility === "visible";
      return shows ? part : null;
    }
    leave(visit) {
      const { parent, control } = visit;
      if (visit.generates) this.writer.generated(visit, "::after");
      if (visit.display === "list-item") this.writer.endListItem();
      if (visit.name === "rt" && visit.inScope) this.writer.aside(")", visit);
      if (control?.visit === visit) this.closeControl(control);
      else if (control && !control.placed && isEmpty(control.box) && !isEmpty(visit.rect)) {
        control.content = control.content ? union(control.content, visit.rect) : visit.rect;
      }
      if (visit.inScope && visit.replica.mayBeHost && !visit.isHost) this.hosts.consider(visit);
      const outer = parent?.flow ?? this.top;
      if (visit.flow !== outer) this.closeFlow(visit, outer);
      if (parent && (!visit.outOfFlow || !parent.lastChild)) parent.lastChild = visit;
    }
    closeControl(control) {
      const { visit, outer } = control;
      if (isEmpty(control.box) && control.content) control.box = control.content;
      const survives = survivesNesting(control, this.clipping.viewport);
      if (!survives) control.drop();
      else if (!control.placed) {
        const part = this.visiblePart(visit, control.box);
        if (part && !isSliver(part, control.box)) this.writer.atom(control, visit, part);
      }
      if (!outer) return;
      if (control.placed) outer.inner.push(control);
      else {
        for (const inner of control.inner) outer.inner.push(inner);
        outer.text += control.text;
      }
    }
    closeFlow(visit, outer) {
      visit.flow.close();
      if (!visit.flow.nodes.length) return;
      const line = visit.level !== "block" || isDropCap(visit) ? asOneLine(visit.flow.nodes) : null;
      if (line && !visit.scrolls) {
        for (const phrase of line) {
          const { parts, box: box2, first } = phrase;
          outer.add({ parts, box: box2, first, last: first, visit: phrase.visit, atom: true, space: "" });
        }
        return;
      }
      const resting = this.options.viewportOnly ? null : restingPlace(visit);
      const isLazy = isLaidOutLazily(visit);
      const nodes = wrapUp(visit, resting !== null || isLazy);
      this.lazy ||= isLazy;
      const node = nodes[0];
      if (resting) node.box = resting;
      if (visit.scrolls && this.options.viewportOnly && node.kind === "area") node.unread = unreadScreens(visit.element);
      if (visit.parent && floatsOverPage(visit) && nodes.length === 1) this.layers.push([visit, node]);
      else {
        if (visit.level !== "block") outer.close();
        for (const each of nodes) outer.nodes.push(each);
      }
    }
  };

  // tagger_js/src/collect.ts
  var STILL_LOADING = "A document was still loading. Read again for the rest of it.";
  function collect(document2, options, leads2) {
    return rootElement(document2) ? new Collector(document2, options, leads2).capture() : blank(document2);
  }
  function warningsAbout({ readyState, contentType }) {
    if (/^(image\/(?!svg)|video\/|audio\/|application\/pdf)/.test(contentType)) {
      return [
        `A document is a file of type ${contentType}, which has no text in its DOM. Read it by OCR, or download it.`
      ];
    }
    return readyState === "loading" ? [STILL_LOADING] : [];
  }
  function blank(document2) {
    const [url, title] = [urlOf(document2), titleOf(document2)];
    const nothing = {
      content: null,
      layers: [],
      modal: false,
      dialog: [],
      controls: [],
      frames: [],
      regions: [],
      tables: [],
      untaggedLinks: [],
      pixelRatio: 1,
      lazy: false,
      warnings: []
    };
    return { url, title, viewport: [0, 0, 0, 0], page: [0, 0, 0, 0], ...nothing };
  }
  var Collector = class {
    constructor(document2, options, leads2) {
      this.document = document2;
      this.options = options;
      this.leads = leads2;
      this.names = new Names();
      const view = windowOf(document2);
      this.placement = options.placement ?? [view.scrollX, view.scrollY, 1, 1];
      this.base = baseOf(document2);
      this.walk = new Walk(document2, options);
    }
    capture() {
      const { walk, placement } = this;
      checkSize(this.document, this.options);
      const content = walk.run();
      this.memory = memoryOf(this.document, walk.hasShadowRoots);
      for (const host of walk.hosts.take()) this.leads.hosts.push(host);
      const occlusion = new Occlusion(walk);
      this.settleControls(occlusion);
      for (const phrase of walk.phrases) phrase.hidden = occlusion.hides(phrase, this.options.viewportOnly);
      for (const phrase of this.options.pixels ? walk.phrases : []) {
        phrase.undrawn = !overlaps(phrase.box, walk.clipping.ofContent(phrase.visit).drawn);
      }
      const frames2 = walk.frames.map((visit) => this.frame(visit, occlusion));
      const scope = this.options.scope?.length === 1 ? walk.selection.root : null;
      const serialiser = new Serialiser(placement);
      const { modal } = occlusion;
      const inFront = (visit, box2) => modal && !occlusion.barrierOf(visit, box2);
      const inPage = (visit, box2) => !inFront(visit, box2);
      const everything = [...walk.layers.map(([, layer]) => layer), ...content ? [content] : []];
      const dialog = modal ? everything.map((each) => serialiser.node(each, inFront)).filter((node) => node !== null) : [];
      const layers = walk.layers.flatMap(([visit, layer]) => {
        const node = serialiser.node(layer, inPage);
        return node ? [{ node, place: visit.rect.top < height(walk.clipping.viewport) / 2 ? "before" : "after" }] : [];
      });
      return {
        url: urlOf(this.document),
        title: titleOf(this.document),
        viewport: placed(placement, walk.clipping.viewport),
        page: placed(placement, walk.clipping.page),
        content: content && serialiser.node(content, inPage),
        layers,
        modal,
        dialog,
        controls: this.describeAll(serialiser.controls),
        frames: frames2,
        regions: walk.regions.map((visit) => this.region(visit, occlusion)),
        tables: walk.tables.wire(),
        untaggedLinks: serialiser.untaggedLinks,
        pixelRatio: devicePixelRatio,
        lazy: walk.lazy,
        scope: scope ? placed(placement, boundingRect(scope)) : void 0,
        warnings: warningsAbout(this.document)
      };
    }
    settleControls(occlusion) {
      const { controls, writer } = this.walk;
      for (const control of controls) {
        if (!control.placed || control.reason === "text") continue;
        control.labelled = writer.labelled.has(control.subject);
        control.usable &&= !this.options.blocked && occlusion.reaches(control);
      }
      occlusion.finish();
      preferInputsOrLabels(controls);
      dropTwinLinks(controls);
      for (const control of controls) {
        if (control.usable || saysSomethingUntagged(control)) continue;
        if (control.slot) control.slot.href = addressOf(control.subject);
        control.drop();
      }
    }
    describeAll(controls) {
      const wires = controls.map((control) => this.control(control));
      const uses = /* @__PURE__ */ new Map();
      for (const { href } of wires) uses.set(href, (uses.get(href) ?? 0) + 1);
      const usable2 = wires.flatMap((wire, index) => {
        const { element: element2, usable: usable3, textNodeIndex } = controls[index];
        const identifiedByAddress = uses.get(wire.href) === 1 && /^(?!javascript:)[^#]+(#.+)?$/.test(wire.href ?? "");
        return usable3 ? [{ wire, element: element2, identifiedByAddress, part: textNodeIndex ?? 0 }] : [];
      });
      keysFor(usable2, String(documentNumber(this.document)), this.memory.look).forEach((key, index) => {
        usable2[index].wire.key = key;
      });
      return wires;
    }
    control(control) {
      const { trees, closed } = this.memory.paths.of(control.element);
      const wire = describe(control, this.names, this.base);
      wire.box = placed(this.placement, control.box);
      if (this.options.pixels) this.addDrawn(wire, control);
      wire.path = trees;
      wire.closed = closed || void 0;
      return wire;
    }
    addDrawn(wire, { element: element2, visit, box: box2, content, reason }) {
      const clip = (reason === "text" ? this.walk.clipping.ofContent(visit) : this.walk.clipping.ofBox(visit)).drawn;
      const lines = visit.level === "inline" && content && reason !== "text" ? [...clientRects(element2)] : [];
      const first = lines.length > 1 ? lines.find((line) => line.width > 2 && overlaps(line, clip)) : void 0;
      const drawn = intersection(first ?? box2, clip);
      if (isEmpty(drawn)) return;
      wire.drawn = placed(this.placement, drawn);
      wire.words = content ? placed(this.placement, intersection(content, drawn)) : void 0;
    }
    drawnPart(visit) {
      return placed(this.placement, intersection(visit.rect, this.walk.clipping.ofBox(visit).drawn));
    }
    isReachable(visit, occlusion) {
      return !this.options.blocked && !visit.inert && occlusion.reaches(new Control(visit.element, visit, "native", null));
    }
    region(visit, occlusion) {
      return {
        key: frameKey(visit.element),
        kind: visit.name,
        box: placed(this.placement, visit.rect),
        drawn: this.drawnPart(visit),
        usable: this.options.pixels && !occlusion.barrierOf(visit, visit.rect) && !this.options.blocked && !visit.inert
      };
    }
    frame(visit, occlusion) {
      const { element: element2, rect } = visit;
      const inset = frameInset(element2, rect);
      const options = {
        ...this.options,
        scope: this.options.scope && this.options.scope.length > 1 ? this.options.scope.slice(1) : null,
        placement: composed(this.placement, inset),
        window: this.options.viewportOnly ? unplaced(inset, intersection(rect, this.walk.clipping.ofBox(visit).shown)) : null,
        scrolls: !/^(no|off|noscroll)$/i.test(attribute(element2, "scrolling") ?? ""),
        blocked: !this.isReachable(visit, occlusion)
      };
      const { trees, closed } = this.memory.paths.of(element2);
      const inner = readableDocument(element2);
      return {
        key: frameKey(element2),
        path: trees,
        closed: closed || void 0,
        source: (attribute(element2, "src") ?? "").slice(0, 200),
        drawn: this.drawnPart(visit),
        options,
        capture: inner && collect(inner, options, this.leads)
      };
    }
  };
  var documentNumbers = /* @__PURE__ */ new WeakMap();
  var documentCount = 0;
  function documentNumber(document2) {
    if (!documentNumbers.has(document2)) documentNumbers.set(document2, ++documentCount);
    return documentNumbers.get(document2);
  }
  function saysSomethingUntagged(control) {
    if (control.weak || control.transparent && !control.disabled) return false;
    return control.disabled || /^(input|select|textarea)$/.test(control.visit.name) && !control.text;
  }

  // tagger_js/src/repeats.ts
  var MOST_REMEMBERED = 1e5;
  var sent = /* @__PURE__ */ new Map();
  var serial = 0;
  function leaveOutRepeats(capture2, received) {
    const afresh = received !== serial || sent.size > MOST_REMEMBERED;
    if (afresh) sent.clear();
    const captures = [capture2];
    for (const each of captures) {
      each.controls = each.controls.map(shortened);
      for (const frame of each.frames) if (frame.capture) captures.push(frame.capture);
    }
    return { serial: ++serial, afresh };
  }
  function shortened(wire) {
    if (wire.key === void 0 || wire.drawn) return wire;
    const before = sent.get(wire.key);
    if (before && isSame(before, wire)) return [wire.key, wire.box];
    sent.set(wire.key, wire);
    return wire;
  }
  function isSame(a, b) {
    return a.html === b.html && a.text === b.text && a.name === b.name && a.href === b.href && a.role === b.role && a.symbol === b.symbol && a.reason === b.reason && a.labelled === b.labelled && a.value === b.value && a.placeholder === b.placeholder && a.closed === b.closed && a.textNodeIndex === b.textNodeIndex && isSameList(a.path, b.path) && isSameList(a.state, b.state) && isSameList(a.options, b.options);
  }
  function isSameList(a, b) {
    return a === b || !!a && a.length === b?.length && a.every((item, index) => item === b[index]);
  }

  // tagger_js/src/refusal.ts
  var isRefusal = (value) => typeof value === "object" && value !== null && Object.hasOwn(value, "refused") && !("nodeType" in value);
  function coveredBy(hit, target) {
    if (!hit) return { refused: "hidden" };
    if (drawnWithin(target, hit)) return { refused: "covered", detail: "a layer that is drawn over its container" };
    const cover = closest(hit, "dialog,[role=dialog],[role=alertdialog]") ?? hit;
    const words = clean(attribute(cover, "aria-label") ?? cover.innerText);
    return { refused: "covered", detail: `<${localName(cover)}>${words ? ` "${words.slice(0, 80)}"` : ""}` };
  }

  // tagger_js/src/aim.ts
  var ALIGNMENTS = [null, "center", "end", "start"];
  var MOST_PARTS = 12;
  var EDGE_PX = 40;
  var GRID = 9;
  function usable(key) {
    const element2 = unchanged(key);
    if (typeof element2 === "string") return { refused: element2 };
    return isDisabled(subjectOf(element2)) ? { refused: "disabled" } : element2;
  }
  function subjectOf(element2) {
    return localName(element2) === "label" && element2.control || element2;
  }
  function aim(key, attempt) {
    const element2 = usable(key);
    if (isRefusal(element2)) return element2;
    let result = { refused: "hidden" };
    for (const block of attempt ? [ALIGNMENTS[1 + attempt % 3], "center"] : ALIGNMENTS) {
      if (block) Element.prototype.scrollIntoView.call(bodyOf2(element2), { block, inline: "center", behavior: "instant" });
      result = pointOn(element2);
      if (!isRefusal(result)) break;
    }
    return result;
  }
  var bodyOf2 = (element2) => localName(element2) === "area" && imageOf(element2) || element2;
  function pointOn(element2) {
    const document2 = ownerDocument(element2);
    const { innerWidth: innerWidth2, innerHeight: innerHeight2 } = windowOf(document2);
    const viewport = { left: 0, top: 0, right: innerWidth2, bottom: innerHeight2 };
    const parts = partsOf2(element2).map((part) => intersection(part, viewport));
    const showing = parts.filter((part) => width(part) >= 1 && height(part) >= 1);
    let refusal;
    for (const points of [samplePoints, gridPoints]) {
      for (const point of showing.flatMap(points)) {
        const hit = hitAt(element2, point);
        const result = isOwnHit(hit, element2) ? outOfFrames(document2, point) : coveredBy(refusal ? null : hit, element2);
        if (!isRefusal(result)) return result;
        refusal ??= result;
      }
    }
    return refusal ?? { refused: "hidden" };
  }
  function isOwnHit(hit, element2) {
    if (!serves(hit, element2)) return isLayerOver(hit, element2);
    if (!drawnWithin(hit, element2)) return true;
    for (let at2 = hit; at2 && at2 !== element2; at2 = drawnParent(at2)) {
      if (at2 !== subjectOf(element2) && (hasKey(at2) || isUntaggedButton(at2, element2))) return false;
    }
    return true;
  }
  function isLayerOver(hit, canvas) {
    if (!hit || localName(canvas) !== "canvas" || drawnParent(hit) !== drawnParent(canvas)) return false;
    const isBlank = !firstChild(hit) && getComputedStyle(hit).backgroundColor === "rgba(0, 0, 0, 0)";
    return isBlank && /^(canvas|div)$/.test(localName(hit));
  }
  function isUntaggedButton(part, whole) {
    const isButton = matches(part, "a[href],button,input,select,[role=button],[role=link]");
    return isButton && area(boundingRect(part)) < 0.8 * area(boundingRect(whole));
  }
  function partsOf2(element2) {
    const body = bodyOf2(element2);
    if (body !== element2) return [areaRect(element2, boundingRect(body))];
    const own = [...clientRects(element2)].slice(0, MOST_PARTS);
    const inner = [...findAll(element2, "*")].slice(0, MOST_PARTS);
    const labels = [...element2.labels ?? []];
    return [...own, ...[...inner, ...labels].map(boundingRect)].map(plain);
  }
  function gridPoints(rect) {
    const at2 = (index) => (index + 0.5) / GRID;
    return Array.from({ length: GRID * GRID }, (_, index) => [
      rect.left + at2(index % GRID) * width(rect),
      rect.top + at2(Math.floor(index / GRID)) * height(rect)
    ]);
  }
  function outOfFrames(inner, point) {
    const frame = inner === document ? null : windowOf(inner).frameElement;
    return frame ? outOfFrame(frame, point) : { point };
  }
  function outOfFrame(frame, [innerX, innerY]) {
    const [x, y, scaleX, scaleY] = frameInset(frame, boundingRect(frame));
    const point = [x + innerX * scaleX, y + innerY * scaleY];
    const hit = hitAt(frame, point);
    return hit === frame ? outOfFrames(ownerDocument(frame), point) : coveredBy(hit, frame);
  }
  function throughFrame(key, point) {
    const frame = elementOf(key);
    return frame && isConnected(frame) ? outOfFrame(frame, point) : { refused: "gone" };
  }
  function centreOf(key) {
    const element2 = unchanged(key);
    if (typeof element2 === "string") return { refused: element2 };
    const view = windowOf(ownerDocument(element2));
    const [, y] = centre(boundingRect(element2));
    const block = y < EDGE_PX || y > view.innerHeight - EDGE_PX ? "center" : "nearest";
    Element.prototype.scrollIntoView.call(element2, { block, inline: "nearest", behavior: "instant" });
    return outOfFrames(ownerDocument(element2), centre(boundingRect(element2)));
  }

  // tagger_js/src/keyboard.ts
  var PICKERS = /* @__PURE__ */ new Set(["date", "time", "month", "week", "datetime-local", "color", "range"]);
  var focused = null;
  function activeElement(near) {
    let active = ownerDocument(near).activeElement;
    const root = rootOf(near);
    if (root.activeElement) active = root.activeElement;
    while (active && shadowRootOf(active)?.activeElement) active = shadowRootOf(active)?.activeElement ?? null;
    return active;
  }
  function hasFocus(key) {
    const element2 = focused?.[0] === key ? focused[1].deref() : void 0;
    return !!element2 && activeElement(element2) === element2;
  }
  function takeFocus(key, element2) {
    const before = activeElement(element2);
    windowOf(ownerDocument(element2)).focus();
    element2.focus?.({ preventScroll: true });
    const active = activeElement(element2);
    const isRelated = !!active && (drawnWithin(active, element2) || element2.control === active);
    if (!active || !(isRelated || active !== before && takesText(active))) return { refused: "unfocused" };
    focused = [key, new WeakRef(active)];
    return active;
  }
  function focus(key) {
    const element2 = usable(key);
    const active = isRefusal(element2) ? element2 : takeFocus(key, element2);
    return isRefusal(active) ? active : null;
  }
  function prepareToFill(key, text) {
    const element2 = usable(key);
    if (isRefusal(element2)) return element2;
    if (matches(element2, "input[readonly],textarea[readonly],[aria-readonly=true]")) return { refused: "readonly" };
    const input = localName(element2) === "input" ? element2 : null;
    if (input?.type === "number" && text.trim() && !Number.isFinite(Number(text))) {
      return { refused: "value", detail: "a number" };
    }
    const active = takeFocus(key, element2);
    if (isRefusal(active)) return active;
    filledWith.set(element2, text);
    if (input && PICKERS.has(input.type)) return setWhole(input, text.trim()) ?? { typing: "none" };
    if (/^(input|textarea)$/.test(localName(active))) active.select();
    else windowOf(ownerDocument(active)).getSelection()?.selectAllChildren(active);
    if (input?.maxLength === 1) return { typing: "keys" };
    return { typing: localName(active) === "input" ? "line" : "lines" };
  }
  var FORMATS = { color: "a colour such as #ff8800", date: "a date such as 2030-12-31" };
  function setWhole(input, value) {
    const set = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
    const before = input.value;
    set.call(input, value);
    if (input.type === "range" ? Number(input.value) !== Number(value) : input.value.toLowerCase() !== value.toLowerCase()) {
      set.call(input, before);
      const range = `a number from ${input.min || 0} to ${input.max || 100} in steps of ${input.step || 1}`;
      return {
        refused: "value",
        detail: input.type === "range" ? range : FORMATS[input.type] ?? `an ISO 8601 ${input.type}`
      };
    }
    announceChange(input);
    return null;
  }
  function announceChange(field) {
    field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  function insertText(text) {
    const element2 = focused?.[1].deref();
    if (element2) Document.prototype.execCommand.call(ownerDocument(element2), "insertText", false, text);
  }

  // tagger_js/src/choices.ts
  function selectOptions(key, wanted) {
    const element2 = usable(key);
    if (isRefusal(element2)) return element2;
    const select = element2;
    if (wanted.length !== 1 && !select.multiple) return { single: true };
    const offered = [...select.options].filter((option) => !matches(option, ":disabled,[hidden]"));
    const chosen = /* @__PURE__ */ new Set();
    for (const each of wanted) {
      const loosely = each.replace(/\s+/g, " ").trim().toLowerCase();
      const option = offered.find((option2) => optionLabel(option2) === each) ?? offered.find((option2) => option2.value === each) ?? offered.find((option2) => optionLabel(option2).toLowerCase() === loosely) ?? onlyOneCutTo(loosely, offered);
      if (!option) return { missing: each, options: offered.map(optionLabel) };
      chosen.add(option);
    }
    select.focus({ preventScroll: true });
    for (const option of select.options) if (select.multiple || chosen.has(option)) option.selected = chosen.has(option);
    announceChange(select);
    return null;
  }
  function onlyOneCutTo(label, options) {
    if (!label.endsWith("\u2026")) return void 0;
    const fitting = options.filter((option) => optionLabel(option).toLowerCase().startsWith(label.slice(0, -1)));
    return fitting.length === 1 ? fitting[0] : void 0;
  }
  function checkedState(key) {
    const element2 = elementOf(key);
    if (!element2?.isConnected) return null;
    const subject = subjectOf(element2);
    if (localName(subject) === "input" && /checkbox|radio/.test(subject.type)) {
      return subject.indeterminate && subject.type === "checkbox" ? "mixed" : String(subject.checked);
    }
    const implied = /checkbox|radio|switch/.test(attribute(subject, "role") ?? "") ? "false" : null;
    return attribute(subject, "aria-checked") ?? attribute(subject, "aria-pressed") ?? implied;
  }
  function fileInputOf(key) {
    const element2 = elementOf(key);
    return element2 && subjectOf(element2);
  }

  // tagger_js/src/guard.ts
  var POINTER_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"];
  var KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
  var LONGEST_WATCH_MS = 5e3;
  var verdict = "passed";
  var watch = null;
  function arm(key, device) {
    disarm();
    const own = new AbortController();
    watch = own;
    setTimeout(() => own.abort(), LONGEST_WATCH_MS);
    const element2 = key === null ? null : elementOf(key);
    let pressedAt = null;
    const check = (event) => {
      if (!event.isTrusted) return;
      if (verdict === "passed") {
        if (!element2 || key === null) verdict = "blocked";
        else if (pressedAt) verdict = verdictOnRelease(event, key, element2, pressedAt);
        else if (startsWell(event, key, element2)) pressedAt = boundingRect(element2);
        else verdict = "blocked";
      }
      if (verdict !== "passed") {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.type === "click" || device !== "pointer") own.abort();
    };
    for (const view of windowsAround(element2)) {
      for (const type of device === "keyboard" ? KEY_EVENTS : POINTER_EVENTS) {
        view.addEventListener(type, check, { capture: true, signal: own.signal });
      }
    }
  }
  function disarm() {
    watch?.abort();
    watch = null;
    const result = verdict;
    verdict = "passed";
    return result;
  }
  function windowsAround(element2) {
    const views = [window];
    for (let at2 = element2; at2 && ownerDocument(at2) !== document; ) {
      const view = windowOf(ownerDocument(at2));
      if (view) views.push(view);
      at2 = view?.frameElement ?? null;
    }
    return views;
  }
  function startsWell(event, key, element2) {
    if (unchanged(key) !== element2) return false;
    return KEY_EVENTS.includes(event.type) ? hasFocus(key) : isOwnHit(targetOf(event, element2), element2);
  }
  function verdictOnRelease(event, key, element2, pressedAt) {
    if (isOwnHit(targetOf(event, element2), element2)) return isInItsRow(key) ? "passed" : "broken";
    const now = boundingRect(element2);
    const moved = now.width > 0 && (now.left !== pressedAt.left || now.top !== pressedAt.top);
    if (moved) return "blocked";
    const gone = !isConnected(element2);
    return gone && hasKey(targetOf(event, element2)) && event.type !== "click" ? "broken" : "passed";
  }
  function targetOf(event, element2) {
    const target = event.composedPath()[0];
    if (!closedRoots.has(target)) return target;
    return hitAt(element2, [event.clientX, event.clientY]);
  }

  // tagger_js/src/departure.ts
  var LONGEST_WATCH_MS2 = 1e4;
  var leaving = null;
  var watch2 = null;
  function watchDeparture(key) {
    watch2?.abort();
    leaving = null;
    const own = new AbortController();
    watch2 = own;
    setTimeout(() => own.abort(), LONGEST_WATCH_MS2);
    const options = { signal: own.signal };
    for (const view of windowsAround(key === null ? null : elementOf(key))) {
      const navigation = view.navigation;
      const onNavigate = (event) => {
        const { destination, downloadRequest } = event;
        if (!destination.sameDocument && downloadRequest === null) leaving = view;
      };
      const stay = () => {
        leaving = null;
      };
      navigation?.addEventListener("navigate", onNavigate, options);
      for (const type of ["navigateerror", "navigatesuccess"]) navigation?.addEventListener(type, stay, options);
      if (view !== window) view.addEventListener("pagehide", stay, options);
    }
  }
  function isLeaving() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(leaving !== null);
      port2.postMessage(null);
    });
  }
  function isLoading() {
    return document.readyState === "loading";
  }

  // tagger_js/src/patches.ts
  function aimInto(key, attempt, place, size) {
    const canvas = unchanged(key);
    if (typeof canvas === "string") return { refused: canvas };
    const first = pointAt(canvas, place, size);
    if (!attempt && !isRefusal(first)) return first;
    Element.prototype.scrollIntoView.call(canvas, { block: "center", inline: "center", behavior: "instant" });
    for (let at2 = drawnParent(canvas); at2 && isRefusal(pointAt(canvas, place, size)); at2 = drawnParent(at2)) {
      const isPage = at2 === scrollingElement(ownerDocument(at2));
      if (!isPage && !/auto|scroll/.test(getComputedStyle(at2).overflow)) continue;
      const [x, y] = positionOf(canvas, place);
      const { left, top } = isPage ? { left: 0, top: 0 } : boundingRect(at2);
      at2.scrollBy({ left: x - left - at2.clientWidth / 2, top: y - top - at2.clientHeight / 2, behavior: "instant" });
    }
    return pointAt(canvas, place, [0, 0]);
  }
  function positionOf(canvas, [across, down]) {
    const { left, top, width: width2, height: height2 } = boundingRect(canvas);
    return [left + across * width2, top + down * height2];
  }
  function pointAt(canvas, place, [width2, height2]) {
    const owner = ownerDocument(canvas);
    const { innerWidth: innerWidth2, innerHeight: innerHeight2 } = windowOf(owner);
    const point = positionOf(canvas, place);
    const room = { left: width2 / 2, top: height2 / 2, right: innerWidth2 - width2 / 2, bottom: innerHeight2 - height2 / 2 };
    const hit = holds(room, point) ? hitAt(canvas, point) : null;
    return isOwnHit(hit, canvas) ? outOfFrames(owner, point) : coveredBy(hit, canvas);
  }
  function viewportSize() {
    return [innerWidth, innerHeight];
  }
  function giveKeysTo(key) {
    const canvas = unchanged(key);
    if (typeof canvas === "string") return;
    const owner = ownerDocument(canvas);
    if (owner.activeElement !== canvas) owner.activeElement?.blur?.();
    windowOf(owner).focus();
    canvas.focus({ preventScroll: true });
  }

  // tagger_js/src/scrolling.ts
  function scrollByScreens(key, down, right) {
    const element2 = key === null ? null : unchanged(key);
    if (typeof element2 === "string") return { refused: element2 };
    const scroller = element2 ? scrollerAround(element2, down, right) : mainScroller(down, right);
    if (!scroller) return { wheel: { point: [innerWidth / 2, innerHeight / 2], screen: [innerWidth, innerHeight] } };
    scroller.scrollBy({ top: down * scroller.clientHeight, left: right * scroller.clientWidth, behavior: "instant" });
    return {};
  }
  function scrollerAround(element2, down, right) {
    let at2 = element2;
    while (at2 && !scrolls(at2, down, right)) {
      const owner = ownerDocument(at2);
      at2 = drawnParent(at2) ?? (owner === document ? null : windowOf(owner).frameElement);
    }
    return at2;
  }
  function mainScroller(down, right) {
    const middle = elementAt(document, innerWidth / 2, innerHeight / 2);
    const inMiddle = scrollerAround(middle, down, right);
    const page = scrollingElement(document);
    const inDialog = middle && closest(middle, "dialog,[role=dialog],[aria-modal=true]");
    if (!inDialog && page && scrolls(page, down, right)) return page;
    if (inMiddle || middle && localName(middle) === "iframe") return inMiddle;
    const areas = [...findAll(document, "*")].filter((each) => scrolls(each, down, right));
    return areas.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0] ?? null;
  }
  function scrolls(element2, down, right) {
    const tall = down !== 0 && element2.scrollHeight > element2.clientHeight + 1;
    const wide = right !== 0 && element2.scrollWidth > element2.clientWidth + 1;
    if (!tall && !wide) return false;
    const owner = ownerDocument(element2);
    if (element2 === scrollingElement(owner)) return true;
    if (element2 === bodyOf(owner) && getComputedStyle(owner.documentElement).overflow === "visible") return false;
    const { overflowX, overflowY } = getComputedStyle(element2);
    return tall && /auto|scroll/.test(overflowY) || wide && /auto|scroll/.test(overflowX);
  }

  // tagger_js/src/bridge.ts
  function addressOf2(element2) {
    const upwards = [];
    let at2 = element2;
    for (let parent = parentNode(at2); parent; parent = parentNode(at2)) {
      let index = 0;
      for (let child = firstChild(parent); child && child !== at2; child = nextSibling(child)) index++;
      upwards[upwards.length] = index;
      at2 = parent;
      if (nodeType(parent) === FRAGMENT_NODE) {
        upwards[upwards.length] = SHADOW_STEP;
        at2 = parent.host;
      }
    }
    const address = [];
    for (let i = upwards.length; i--; ) address[address.length] = upwards[i];
    return address;
  }

  // tagger_js/src/whereabouts.ts
  function route(key) {
    const elements = [];
    for (let at2 = elementOf(key); at2?.isConnected; ) {
      elements.unshift(at2);
      if (ownerDocument(at2) === document) return elements;
      at2 = windowOf(ownerDocument(at2))?.frameElement ?? null;
    }
    return [];
  }
  function pathsTo(key) {
    const paths = new Paths();
    return route(key).map((element2) => paths.of(element2));
  }
  function addressesTo(key) {
    return route(key).map(addressOf2);
  }

  // tagger_js/src/index.ts
  var leads = { hosts: [] };
  function capture(options, extras) {
    if (extras?.onlyIfStill && !isStill(document)) return "null";
    if (options.clearOverlay) removeOverlay();
    leads = { hosts: [] };
    let page;
    try {
      page = withListeners(extras?.listeners ?? [], () => collect(document, options, leads));
    } catch (error) {
      if (error instanceof PastLimit) return JSON.stringify({ refusal: error.message });
      throw error;
    }
    if (!extras) leads.hosts = [];
    const repeats = extras && leaveOutRepeats(page, extras.received);
    const json = JSON.stringify({ ...page, ...repeats, suspectHosts: leads.hosts.length });
    return json.includes("\\ud") ? json.replace(/(\\\\)|\\ud[89a-f]../g, "$1") : json;
  }
  function takeSuspectHosts() {
    return leads.hosts.splice(0);
  }
  function addListeners(ids, ...nodes) {
    introduce(ids, nodes);
  }
  function addClosedRoots(...roots) {
    roots.forEach(noteClosedRoots);
  }
  function ownDocument() {
    return document;
  }
  return __toCommonJS(src_exports);
})();
return exported;
})
