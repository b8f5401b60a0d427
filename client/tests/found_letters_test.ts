import "./page.ts";
import assert from "node:assert/strict";
import type { VNode } from "preact";
import { FoundLetters } from "../src/game/team/found_letters.tsx";
import { Heap } from "../src/ui/letters/heap.tsx";
import { Tiles } from "../src/ui/letters/tiles.tsx";

function shown(found: string, pattern: string) {
  const panel = FoundLetters({ team: { found, sheet: { pattern } } as never });
  const parts: VNode<{ letters: string }>[] = panel.props.children;
  const lettersIn = (kind: unknown) => parts.find((part) => part.type === kind)?.props.letters;
  return { slots: lettersIn(Tiles), heap: lettersIn(Heap) };
}

Deno.test("letters with no known place lie in a heap, and never in the slots", () => {
  assert.deepEqual(shown("URE", "........"), { slots: undefined, heap: "URE" });
  assert.deepEqual(shown("EEUR", ".E......"), { slots: ".E......", heap: "EUR" });
  assert.deepEqual(shown("UR", "RU......"), { slots: "RU......", heap: undefined });
});
