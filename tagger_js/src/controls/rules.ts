// Which elements are controls.

import { area, height } from "../dom/geometry";
import { hrefAttribute, isField } from "../dom/kinds";
import { memo } from "../dom/memo";
import {
  attribute,
  closest,
  drawnParent,
  findAll,
  hasOwnText,
  localName,
  matches,
  nextElement,
  previousElement,
  textContent,
} from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { kindOf } from "../dom/siblings";
import type { Candidate, Reason } from "./control";
import { isCross } from "./crosses";
import { listening } from "./listeners";

const WIDGET_ROLES = new Set([
  ...["button", "link", "checkbox", "radio", "switch", "tab", "option", "treeitem", "slider"],
  ...["menuitem", "menuitemcheckbox", "menuitemradio", "combobox", "textbox", "searchbox", "spinbutton"],
]);
const NAMES_OF_CONTROLS = new Set([
  "input",
  "select",
  "textarea",
  "a",
  "button",
  "summary",
  "video",
  "audio",
  "label",
  "body",
]);
const LISTS = new Set(["ul", "ol", "tbody", "table", "menu"]);
/** Controls whose parts may do something else than the whole. */
export const HOLDERS = new Set(["row", "gridcell", "treeitem", "option"]);
const ROW_ROLES = new Set(["row", "listitem"]);
/** A lower one is the rule between two groups. */
const LOWEST_ROW_PX = 11;
const BARS = new Set(["toolbar", "menubar", "tablist"]);
const LARGEST_LIST_SHARE = 0.4;
const POINTER_CURSORS = new Set([
  "pointer",
  "grab",
  "move",
  "zoom-in",
  "zoom-out",
  "col-resize",
  "row-resize",
  "ew-resize",
  "ns-resize",
  "nwse-resize",
  "se-resize",
]);
const HANDLER_ATTRIBUTES = "[onclick],[onmousedown],[onmouseup],[onpointerdown],[ondblclick],[ondrop],[draggable=true]";
const TOGGLE_ATTRIBUTES = "[aria-haspopup]:not([aria-haspopup=false]),[aria-expanded],[data-toggle],[data-bs-toggle]";
export const MARKS_OF_A_CONTROL = `[role],[inert],[aria-sort],[aria-disabled],[contenteditable],[tabindex],${HANDLER_ATTRIBUTES},${TOGGLE_ATTRIBUTES}`;
const TALLEST_PART_PX = 80;
/** Inputs that a click on their label operates, even while they are hidden. */
const LABEL_OPERATED = "input:is([type=checkbox i],[type=radio i],[type=file i],[type=submit i],[type=color i]),button";

export function reasonToTag(rendered: Candidate): Reason | null {
  const mayBe =
    (rendered.control && rendered.control.reason !== "native") ||
    rendered.marked ||
    rendered.pointer ||
    NAMES_OF_CONTROLS.has(rendered.name) ||
    listening.has(rendered.element);
  if (!mayBe) return null;
  if (isNativeControl(rendered)) return "native";
  if (startsEditing(rendered)) return "editable";
  if (holdsFocusForItsRow(rendered)) return null;
  if (hasWidgetRole(rendered)) return "role";
  if (operatesAnInput(rendered)) return "label";
  if (isCross(rendered)) return "cross";
  // The words in a drop-down's box are its choice, and a click on them is a click on it.
  if (rendered.control?.reason === "hidden-field" && /\p{L}{2}/u.test(textContent(rendered.element) ?? "")) return null;
  if (startsPointerCursor(rendered) || isSortableHeader(rendered) || isLinkInARow(rendered)) return "cursor";
  if (listensForClicks(rendered)) return "listener";
  if (isRow(rendered) && height(rendered.rect) < LOWEST_ROW_PX) return null;
  if (isServedRow(rendered)) return "listener";
  if (opensSomething(rendered)) return "toggle";
  return takesFocusUnderListener(rendered) ? "focusable" : null;
}

export const hasPointerCursor = (style: CSSStyleDeclaration) => POINTER_CURSORS.has(style.cursor);

function isNativeControl({ name, element, parent }: Candidate): boolean {
  if (name === "a") return hrefAttribute(element) !== null;
  if (name === "summary") return parent?.name === "details";
  if (name === "video" || name === "audio") return attribute(element, "controls") !== null;
  return name === "button" || isField(name);
}

function startsEditing({ element, name, parent }: Candidate): boolean {
  // A document in design mode has no attribute.
  if (name !== "body" && attribute(element, "contenteditable") === null) return false;
  const parentEdits = name !== "body" && (parent?.element as HTMLElement | undefined)?.isContentEditable;
  return (element as HTMLElement).isContentEditable === true && !parentEdits;
}

/**
 * It inherits the row's cursor, and one listener may serve both, so only its looks set it apart.
 * Test: test_parts_of_a_row_are_reached.
 */
function isLinkInARow({ name, style, control, element }: Candidate): boolean {
  if (!control || (name !== "a" && name !== "span") || !(control.weak || HOLDERS.has(control.rendered.role ?? "")))
    return false;
  // The first words of an entry in a menu are the entry.
  if (!control.text && control.rendered.name !== "tr" && control.rendered.role !== "row") return false;
  const isSetApart =
    style.textDecorationLine === "underline" || (name === "a" && style.color !== control.rendered.style.color);
  return isSetApart && control.rendered.name !== "a" && hasOwnText(element);
}

/** Test: test_crosses_and_sortable_headers_have_tags. */
const isSortableHeader = ({ marked, element, control }: Candidate) =>
  marked && !control && attribute(element, "aria-sort") !== null;

function hasWidgetRole({ role, element, control }: Candidate): boolean {
  if (role === "textbox" && control?.rendered.role === "combobox" && attribute(element, "aria-readonly") === "true")
    return false;
  // The cells of a grid are controls when they take the focus, as the days of a calendar do.
  if (role === "gridcell") return attribute(element, "tabindex") !== null;
  return role !== null && WIDGET_ROLES.has(role);
}

/** Page: cases/label-hidden-inputs.html. */
function operatesAnInput({ name, element }: Candidate): boolean {
  const input = name === "label" ? (element as HTMLLabelElement).control : null;
  return !!input && matches(input, LABEL_OPERATED);
}

function isPassive({ name, inLabel, control }: Candidate): boolean {
  const inButtonOrEditor =
    control?.rendered.name === "button" || control?.reason === "editable" || control?.reason === "editor";
  return name === "html" || name === "body" || name === "iframe" || inLabel || inButtonOrEditor;
}

/** A label may wrap a text field together with the icon that opens its picker. Test: test_an_icon_in_a_field_s_label. */
function isAnIconOfAField({ inLabel, element, control }: Candidate): boolean {
  if (!inLabel || control || !matches(element, "i,svg")) return false;
  const field = (closest(element, "label") as HTMLLabelElement | null)?.control;
  return !!field && !matches(field, LABEL_OPERATED);
}

/** Page: cases/cursor-inherited.html. */
function startsPointerCursor(rendered: Candidate): boolean {
  const { parent, control } = rendered;
  if (!rendered.pointer || (control && !control.weak)) return false;
  if (isPassive(rendered) && !isAnIconOfAField(rendered)) return false;
  if (rendered.style.cursor.endsWith("resize") && !parent?.style.cursor.endsWith("resize")) return true;
  // A cursor that is set on a whole list is meant for its items.
  return !parent?.pointer || (control?.reason === "cursor" && (LISTS.has(parent.name) || holdsChoices(parent)));
}

const isRow = ({ name, role }: Rendered) => name === "li" || name === "tr" || ROW_ROLES.has(role ?? "");

/**
 * A list moves one stop of the Tab key from row to row, and may put it on the row's name.
 * Test: test_row_keeps_its_tag_as_the_focus_and_the_clock_move.
 */
function holdsFocusForItsRow({ control, element, name, marked }: Candidate): boolean {
  if (!marked || control?.reason !== "listener" || control.placed || !isRow(control.rendered)) return false;
  const neighbour = nextElement(control.element) ?? previousElement(control.element);
  if (!neighbour || attribute(element, "tabindex") !== "0" || !/\S/.test(textContent(element) ?? "")) return false;
  const twin = [...findAll(neighbour, CSS.escape(name))].find((each) => each.classList[0] === element.classList[0]);
  return !!twin && attribute(twin, "tabindex") !== "0";
}

/**
 * A list that listens for all of its rows must not pose as its first one.
 * Test: test_a_list_that_listens_has_a_tag_on_each_row.
 */
function isServedRow(row: Candidate): boolean {
  const { parent: list, control } = row;
  if (
    !list ||
    !control?.weak ||
    control.reason === "toggle" ||
    control.reason === "hidden-field" ||
    row.level === "inline" ||
    isPassive(row)
  )
    return false;
  if (!isRow(row) && !holdsChoices(list)) return false;
  // A listener on the root of an app serves everything, and a card with a list in it is one thing.
  const isNear = [list, list.parent, list.parent?.parent].some((each) => each === control.rendered) && !control.text;
  const isAppRoot = control.rendered !== list && area(control.box) > LARGEST_LIST_SHARE * innerWidth * innerHeight;
  const takesFocus = attribute(list.element, "tabindex") === "0";
  return (
    (takesFocus || (isNear && !isAppRoot)) && list.element.childElementCount > 1 && height(row.rect) < TALLEST_PART_PX
  );
}

const choiceLists = new WeakMap<Candidate, boolean>();

/**
 * Three or more plain boxes alike, and nothing else, are the choices of a menu and not the lines of a card.
 * Test: test_notation.
 */
function holdsChoices(list: Candidate): boolean {
  if (list.control?.rendered !== list || list.name !== "div") return false;
  return memo(choiceLists, list, () => {
    const kinds = [...list.element.children].map(kindOf);
    return kinds.length >= 3 && kinds.every((kind) => kind === kinds[0] && kind.startsWith("div "));
  });
}

function listensForClicks(rendered: Candidate): boolean {
  const listens = listening.has(rendered.element) || matches(rendered.element, HANDLER_ATTRIBUTES);
  return listens && !isPassive(rendered) && !BARS.has(rendered.role ?? "");
}

/** Menus that open on hover, or from a delegated listener, often say so only in an attribute. Test: test_notation. */
function opensSomething(rendered: Candidate): boolean {
  return (
    !rendered.control &&
    matches(rendered.element, TOGGLE_ATTRIBUTES) &&
    !isPassive(rendered) &&
    height(rendered.rect) < TALLEST_PART_PX
  );
}

/**
 * Where a container listens, a part that takes the focus is what it listens for, as a slider's handle is.
 * Test: test_rule[takesFocusUnderListener].
 */
function takesFocusUnderListener(rendered: Candidate): boolean {
  if (rendered.control?.reason !== "listener") return false;
  return attribute(rendered.element, "tabindex") === "0" && height(rendered.rect) < TALLEST_PART_PX;
}

export function isDisabled(element: Element): boolean {
  if (matches(element, ":disabled,[aria-disabled=true],[aria-disabled=true] *")) return true;
  const host = drawnParent(element);
  return !!host && localName(host).includes("-") && attribute(host, "aria-disabled") === "true";
}
