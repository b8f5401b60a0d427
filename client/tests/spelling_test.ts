import assert from "node:assert/strict";
import spellingCases from "../../tests/spelling_cases.json" with { type: "json" };
import { spell, traceLetters } from "../src/ui/letters/spelling.ts";

Deno.test("the client spells as the server does", () => {
  for (const [text, spelled] of spellingCases) assert.equal(spell(text, "de"), spelled, text);
});

/** The word with each character that lifts in brackets, and the letters passed over. */
function traced(word: string, letters: string) {
  const { start, rest, passed } = traceLetters(word, [...letters], "de");
  const marked = start.map(({ character, lifts }) => lifts ? `[${character}]` : character);
  return [marked.join("") + rest, passed.join("")];
}

Deno.test("a letter lifts from its first place, past those already asked", () => {
  assert.deepEqual(traced("Leuchtturm", "L"), ["[L]euchtturm", ""]);
  assert.deepEqual(traced("Leuchtturm", "UR"), ["Le[u]chttu[r]m", "LECHT"]);
});

Deno.test("an umlaut gives two letters, and what is never asked is not said to have been", () => {
  assert.deepEqual(traced("Ölkanne", "E"), ["[Ö]lkanne", "O"]);
  assert.deepEqual(traced("O\u0308lkanne", "OE"), ["[Ö]lkanne", ""]);
  assert.deepEqual(traced("X-Beine", "B"), ["X-[B]eine", ""]);
});

Deno.test("a letter that the term lacks marks nothing", () => {
  assert.deepEqual(traced("Ei", "Z"), ["Ei", ""]);
  assert.deepEqual(traced("Ei", ""), ["Ei", ""]);
});
