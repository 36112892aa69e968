import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { TURKISH } from "#page/words/turkish.js";

const PAGE = new URL("../../main/resources/org/dikte/server/page/", import.meta.url);

test("every text has a translation, and every translation a use", () => {
  const used = readdirSync(PAGE, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...readFileSync(new URL(file, PAGE), "utf8").matchAll(/\bt\(\s*"([^"]+)"/g),
    ])
    .map((found) => found[1]);
  assert.deepEqual(Object.keys(TURKISH).sort(), [...new Set(used)].sort());
});

test("a translation has the slots of its English", () => {
  /** @param {string} text */
  const slots = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const [english, turkish] of Object.entries(TURKISH)) {
    assert.deepEqual(slots(turkish), slots(english), english);
  }
});
