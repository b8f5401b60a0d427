import assert from "node:assert/strict";
import { asShown, retyped, starred } from "../src/decks/corrections.ts";
import type { Entry, Mode, PlayedRow } from "../src/net/protocol.ts";

function entry(text: string, more: Partial<Entry> = {}): Entry {
  return { text, mode: null, open: false, headword: null, dealt: null, hint: null, free: false, ...more };
}

function row(mode: Mode, open = false): PlayedRow {
  return {
    type: "played",
    mode,
    open,
    headword: "",
    whole: true,
    free: false,
    has_article: false,
    other_script: false,
  };
}

Deno.test("rows keep the mode and star that they show, and their mode stays automatic", () => {
  const shown = asShown([entry("Aal"), entry("Wels"), entry("")], [
    row("draw", true),
    row("mime"),
    undefined,
  ]);
  const expected = [entry("Aal", { dealt: "draw", open: true }), entry("Wels", { dealt: "mime" }), entry("")];
  assert.deepEqual(shown, expected);
});

Deno.test("a preview that is behind does not put a star back on", () => {
  const unstarred = entry("Aal", { dealt: "draw" });
  assert.deepEqual(asShown([unstarred], [row("draw", true)]), [unstarred]);
});

Deno.test("a headword that was set goes when its term is retyped, and stays when it is added to", () => {
  assert.equal(retyped(entry("Lok", { headword: "Zug" }), "Igel").headword, null);
  assert.equal(retyped(entry("Der Pate", { headword: "Der Pate" }), "der Pate II").headword, "Der Pate");
});

Deno.test("taking a star off takes a typed one off too", () => {
  assert.deepEqual(starred(entry("Aal *"), false), { open: false, text: "Aal" });
});
