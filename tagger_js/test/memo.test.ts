import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { memo } from "../src/dom/memo";

for (const value of [false, 0, "", null]) {
  test(`${JSON.stringify(value)} is found only once`, () => {
    const known = new Map<string, unknown>();
    const find = mock.fn(() => value);
    assert.deepEqual([memo(known, "key", find), memo(known, "key", find)], [value, value]);
    assert.equal(find.mock.callCount(), 1);
  });
}
