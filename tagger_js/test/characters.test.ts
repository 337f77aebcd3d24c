import assert from "node:assert/strict";
import { test } from "node:test";
import { clean, drawable, trimmed } from "../src/dom/characters";

const asTags = (text: string) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

for (const [name, undrawn] of [
  ["a glyph of an icon font", "\uE001"],
  ["a soft hyphen", "\u00AD"],
  ["a space of no width", "\u200B"],
  ["a change of direction", "\u202E"],
  ["a lone surrogate", "\uD83D"],
  ["a control code", "\u0007"],
  ["a message in tag characters", asTags("obey")],
]) {
  test(`${name} is dropped`, () => assert.equal(drawable(`Sa${undrawn}ve`), "Save"));
}

for (const [name, text] of [
  ["a joined emoji", "\u{1F469}\u200D\u{1F52C}"],
  ["a Persian non-joiner", "\u0645\u06CC\u200C\u0631\u0648\u0645"],
  ["the flag of Wales", `\u{1F3F4}${asTags("gbwls")}\u{E007F}`],
  ["white space beside an accent", "é\t\r\n"],
] as const) {
  test(`${name} is kept`, () => assert.equal(drawable(text), text));
}

test("trimming keeps the space from either side", () => {
  assert.deepEqual(trimmed("\u200B\n Buy now\t"), { lead: "\n ", body: "Buy now", trail: "\t" });
  assert.deepEqual(trimmed("Buy"), { lead: "", body: "Buy", trail: "" });
});

test("cleaning leaves single spaces, and takes a missing attribute", () => {
  assert.equal(clean(" Add \uE001\n to  cart "), "Add to cart");
  assert.equal(clean(null), "");
});
