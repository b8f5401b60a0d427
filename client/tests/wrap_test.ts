import assert from "node:assert/strict";
import { wrap } from "../src/recap/wrap.ts";

Deno.test("a long line of the poster breaks between its words", () => {
  const rows = wrap("Anna und Ben malten Donaudampfschiff in 9 s", (row) => row.length <= 12);
  assert.deepEqual(rows, ["Anna und Ben", "malten", "Donaudampfschiff", "in 9 s"]);
});
