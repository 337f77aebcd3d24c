// Which elements are controls.
import type { Reason } from "./control";
import { attribute, drawnParent, localName, matches } from "./dom";
import { height } from "./geometry";
import { listening } from "./listeners";
import type { Visit } from "./visit";

const WIDGET_ROLES = new Set([
  ...["button", "link", "checkbox", "radio", "switch", "tab", "option", "treeitem", "slider"],
  ...["menuitem", "menuitemcheckbox", "menuitemradio", "combobox", "textbox", "searchbox", "spinbutton"],
]);
const FIELDS = new Set(["input", "select", "textarea"]);
const NAMES_OF_CONTROLS = new Set([...FIELDS, "a", "button", "summary", "video", "audio", "label", "body"]);
const LISTS = new Set(["ul", "ol", "tbody", "table", "menu"]);
const POINTER_CURSORS = new Set(["pointer", "grab", "move", "zoom-in", "zoom-out"]);
const HANDLER_ATTRIBUTES = "[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]";
const TOGGLE_ATTRIBUTES = "[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]";
export const MARKS_OF_A_CONTROL = `[role],[inert],[aria-disabled],[contenteditable],[tabindex],${HANDLER_ATTRIBUTES},${TOGGLE_ATTRIBUTES}`;
const TALLEST_PART_PX = 80;
/** Inputs that a click on their label operates, even while they are hidden. */
const LABEL_OPERATED = "input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";

export function reasonToTag(visit: Visit): Reason | null {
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

export const isField = (name: string) => FIELDS.has(name);
export const hasPointerCursor = (style: CSSStyleDeclaration) => POINTER_CURSORS.has(style.cursor);

export function hrefAttribute(element: Element): string | null {
  return attribute(element, "href") ?? attribute(element, "xlink:href");
}

function isNativeControl({ name, element, parent, replica }: Visit): boolean {
  if (name === "a") return replica.attributes.href !== null;
  if (name === "summary") return parent?.name === "details";
  if (name === "video" || name === "audio") return attribute(element, "controls") !== null;
  return name === "button" || FIELDS.has(name);
}

function startsEditing({ element, name, parent }: Visit): boolean {
  // A document in design mode has no attribute.
  if (name !== "body" && attribute(element, "contenteditable") === null) return false;
  const parentEdits = name !== "body" && (parent?.element as HTMLElement | undefined)?.isContentEditable;
  return (element as HTMLElement).isContentEditable === true && !parentEdits;
}

function hasWidgetRole({ role, element }: Visit): boolean {
  // The cells of a grid are controls when they take the focus, as the days of a calendar do.
  if (role === "gridcell") return attribute(element, "tabindex") !== null;
  return role !== null && WIDGET_ROLES.has(role);
}

function operatesAnInput({ name, element }: Visit): boolean {
  const input = name === "label" ? (element as HTMLLabelElement).control : null;
  return !!input && matches(input, LABEL_OPERATED);
}

function isPassive({ name, inLabel, control }: Visit): boolean {
  const inButtonOrEditor = control?.visit.name === "button" || control?.reason === "editable";
  return name === "html" || name === "body" || name === "iframe" || inLabel || inButtonOrEditor;
}

function startsPointerCursor(visit: Visit): boolean {
  const { parent, control } = visit;
  if (!visit.pointer || isPassive(visit) || (control && !control.weak)) return false;
  // A cursor that is set on a whole list is meant for its items.
  return !parent?.pointer || (control?.reason === "cursor" && (LISTS.has(parent.name) || holdsChoices(parent)));
}

const choiceLists = new WeakMap<Visit, boolean>();

/** Three or more plain boxes alike, and nothing else, are the choices of a menu and not the lines of a card. */
function holdsChoices(list: Visit): boolean {
  if (list.control?.visit !== list || list.name !== "div") return false;
  if (!choiceLists.has(list)) {
    const kinds = [...list.element.children].map((child) => `${localName(child)} ${child.classList[0]}`);
    choiceLists.set(list, kinds.length >= 3 && kinds.every((kind) => kind === kinds[0] && kind.startsWith("div ")));
  }
  return choiceLists.get(list) === true;
}

function listensForClicks(visit: Visit): boolean {
  return (listening.has(visit.element) || matches(visit.element, HANDLER_ATTRIBUTES)) && !isPassive(visit);
}

/** Menus that open on hover, or from a delegated listener, often say so only in an attribute. */
function opensSomething(visit: Visit): boolean {
  return (
    !visit.control &&
    matches(visit.element, TOGGLE_ATTRIBUTES) &&
    !isPassive(visit) &&
    height(visit.rect) < TALLEST_PART_PX
  );
}

/** Where a container listens, a part that takes the focus is what it listens for, as a slider's handle is. */
function takesFocusUnderListener(visit: Visit): boolean {
  if (visit.control?.reason !== "listener") return false;
  return attribute(visit.element, "tabindex") === "0" && height(visit.rect) < TALLEST_PART_PX;
}

export function isDisabled(element: Element): boolean {
  if (matches(element, ":disabled,[aria-disabled=true],[aria-disabled=true] *")) return true;
  const host = drawnParent(element);
  return !!host && localName(host).includes("-") && attribute(host, "aria-disabled") === "true";
}
