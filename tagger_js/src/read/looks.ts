// All that a read sends for Python to recognise.
import { roleOf } from "../aria/roles";
import { headerRows, treeNodes } from "../controls/arrows";
import type { Control } from "../controls/control";
import type { Drawings } from "../looks/icon-drawings";
import { shapesIn } from "../looks/icon-parts";
import { filesOf, lookOf } from "../looks/icons";
import type { WireControl, WireLooks } from "../wire";
import type { Signs } from "./signs";

/** The border of an empty field is no icon. */
const holdsValue = (element: Element) =>
  /^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(roleOf(element));

export function looksOf(
  drawings: Drawings,
  toggles: Set<Element>,
  signs: Signs,
  controls: Control[],
  wires: WireControl[],
): WireLooks {
  wires.forEach(({ unnamed }, index) => {
    const { element } = controls[index] as Control;
    if (!unnamed || holdsValue(element)) return;
    const shapes = shapesIn(element);
    Object.assign(unnamed, lookOf(shapes, drawings));
    if (unnamed.markup !== undefined) unnamed.markup += ` ${filesOf(shapes)}`;
  });
  return {
    signs: signs.wire(drawings, toggles),
    headers: headerRows(controls, drawings),
    treeNodes: treeNodes(controls, drawings),
    drawings: drawings.wire,
  };
}
