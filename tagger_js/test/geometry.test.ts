import assert from "node:assert/strict";
import { test } from "node:test";
import {
  area,
  centre,
  encloses,
  holds,
  intersection,
  isEmpty,
  onOneLine,
  overlaps,
  plain,
  samplePoints,
  union,
} from "../src/dom/geometry";

const rect = (left: number, top: number, right: number, bottom: number) => ({ left, top, right, bottom });
const SQUARE = rect(0, 0, 10, 10);

for (const [name, other, shared] of [
  ["itself", SQUARE, 100],
  ["a corner", rect(5, 5, 20, 20), 25],
  ["a box inside", rect(2, 2, 4, 4), 4],
  ["a box that only touches", rect(10, 0, 20, 10), 0],
  ["a box apart on both axes", rect(20, 20, 30, 30), 0],
] as const) {
  test(`a square shares ${shared} square pixels with ${name}, in either order`, () => {
    for (const [a, b] of [
      [SQUARE, other],
      [other, SQUARE],
    ] as const) {
      assert.equal(area(intersection(a, b)), shared);
      assert.equal(isEmpty(intersection(a, b)), shared === 0);
      assert.equal(overlaps(a, b), shared > 0);
    }
  });
}

test("a union is the least box around both", () => {
  assert.deepEqual(union(SQUARE, rect(-5, 20, 3, 30)), rect(-5, 0, 10, 30));
});

test("enclosing forgives one pixel unless told otherwise", () => {
  assert.ok(encloses(SQUARE, rect(-1, -1, 11, 11)));
  assert.ok(!encloses(SQUARE, rect(0, 0, 11.5, 10)));
  assert.ok(!encloses(SQUARE, rect(-1, 0, 10, 10), 0));
});

test("a point on a shared edge belongs to one box only", () => {
  assert.ok(!holds(SQUARE, [10, 5]) && holds(rect(10, 0, 20, 10), [10, 5]));
  assert.ok(!holds(SQUARE, [5, 10]) && holds(rect(0, 10, 10, 20), [5, 10]));
});

test("a superscript is on its line, and a tightly set next line is not", () => {
  const line = rect(0, 0, 100, 20);
  assert.ok(onOneLine(line, rect(100, -4, 108, 6)));
  assert.ok(!onOneLine(line, rect(0, 16, 100, 36)));
});

test("nine different points are sampled inside a box, the centre first", () => {
  const box = rect(100, 50, 140, 60);
  const points = samplePoints(box);
  assert.deepEqual(points[0], centre(box));
  assert.equal(new Set(points.map(String)).size, 9);
  assert.ok(points.every((point) => holds(box, point)));
});

test("a plain rectangle has its own four edges and nothing else", () => {
  assert.deepEqual(plain(Object.create({ ...SQUARE, width: 10 })), SQUARE);
});
