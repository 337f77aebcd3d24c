// What only actions need. `Acting` in tarsier_py/_drivers/tagger.py is its twin.

export { activity, noteAction, watchedMs } from "../act/activity";
export { aim, aimAtContainer, throughFrame } from "../act/aim";
export {
  calendarButtons,
  calendarStep,
  clockStep,
  dateReading,
  isCalendarInTheWay,
  shownDate,
  sideOfRange,
} from "../act/calendar";
export { aimAtCanvas, elementAtPixel, focusCanvas, viewportSize } from "../act/canvas";
export { abandonDrag, dropFiles, dropPoint, gripOf } from "../act/dragging";
export { blockSubmits, blur, fieldState, noteSecret, originOf, paste, prepareToFill } from "../act/fields";
export { checkedState, fileInputOf, selectOptions } from "../act/forms";
export { choicesAround } from "../act/groups";
export { endGuard, startGuard } from "../act/guard";
export {
  editorOf,
  focus,
  focusedElement,
  hasLostFocus,
  insertText,
  isInACell,
  isMac,
  makeRoomBelow,
  tagKeyOf,
} from "../act/keyboard";
export * from "../act/menus";
export * from "../act/navigation";
export * from "../act/paging";
export {
  blockSwipeNavigation,
  screensBelow,
  scrollByScreens,
  scrollerOf,
  scrollerState,
  sidewaysPartOf,
  virtualScrollers,
} from "../act/scrolling";
export * from "../act/sliders";
export { holdSurroundingsStill, layoutAt } from "../act/wheel";
export { visualFaults } from "../faults/faults";
