import assert from "node:assert/strict";
import { test } from "node:test";
import { changedBits } from "#page/keys/device-buttons.js";

test("each bit of a device's report is a button", () => {
  assert.deepEqual(changedBits(Uint8Array.of(), Uint8Array.of(0, 2)), [{ bit: 9, down: true }]);
  assert.deepEqual(changedBits(Uint8Array.of(1, 2), Uint8Array.of(1, 4)), [
    { bit: 9, down: false },
    { bit: 10, down: true },
  ]);
});
