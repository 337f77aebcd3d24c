import assert from "node:assert/strict";
import { test } from "node:test";
import { rgba } from "../src/dom/colours";

for (const [colour, expected] of [
  ["rgb(255, 128, 0)", [255, 128, 0, 1]],
  ["rgba(1, 2, 3, 0.25)", [1, 2, 3, 0.25]],
  ["rgba(0, 0, 0, 0)", [0, 0, 0, 0]],
  ["rgb(10 20 30 / 0.5)", [10, 20, 30, 0.5]],
] as const) {
  test(`${colour} is read as numbers`, () => assert.deepEqual(rgba(colour), expected));
}

test("colours stay right after more of them than are kept", () => {
  for (let n = 0; n < 5000; n++) assert.deepEqual(rgba(`rgb(${n % 256}, ${n >> 8}, 0)`), [n % 256, n >> 8, 0, 1]);
});
