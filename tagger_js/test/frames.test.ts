import assert from "node:assert/strict";
import { test } from "node:test";
import { composed, placed, unplaced } from "../src/dom/frames";
import type { Box, Placement } from "../src/wire";

const rectOf = ([left, top, right, bottom]: Box) => ({ left, top, right, bottom });
const BUTTON: Box = [10, 20, 50, 40];
const OUTER: Placement = [100, 200, 0.5, 2];
const INNER: Placement = [8, 4, 3, 0.25];

test("a box in a frame is scaled and then moved", () => {
  assert.deepEqual(placed(OUTER, rectOf(BUTTON)), [105, 240, 125, 280]);
});

test("placed edges are rounded to tenths of a pixel", () => {
  assert.deepEqual(placed([0, 0, 1 / 3, 1 / 3], rectOf(BUTTON)), [3.3, 6.7, 16.7, 13.3]);
});

test("unplacing undoes placing", () => {
  assert.deepEqual(unplaced(OUTER, rectOf(placed(OUTER, rectOf(BUTTON)))), BUTTON);
});

test("a frame within a frame is placed as by one and then the other", () => {
  const inOuter = rectOf(placed(INNER, rectOf(BUTTON)));
  assert.deepEqual(placed(composed(OUTER, INNER), rectOf(BUTTON)), placed(OUTER, inOuter));
});
