import assert from "node:assert/strict";
import "./page_globals.ts";
import { lineFor } from "../src/computer/lines.tsx";
import type { RemarkView } from "../src/net/protocol.ts";
import { remarks as de } from "../src/text/de/remarks.ts";
import { remarks as en } from "../src/text/en/remarks.ts";

const OCCASIONS = Object.keys(de) as RemarkView["occasion"][];

Deno.test("no line comes again until all of its occasion have been said", () => {
  for (const [language, remarks] of [["de", de], ["en", en]] as const) {
    const said = OCCASIONS.flatMap((occasion) =>
      remarks[occasion].map((_, step) =>
        lineFor({ occasion, number: 7 + step, record: { won: 1, lost: 3 } }, language)
      )
    );
    assert.equal(new Set(said).size, said.length);
    assert.ok(said.every((line) => !line.includes("{")));
  }
});

Deno.test("a greeting names the record with the higher number first", () => {
  const remark: RemarkView = { occasion: "record_for_computer", number: 0, record: { won: 1, lost: 3 } };
  assert.match(lineFor(remark, "de"), /^3:1 /);
  assert.match(lineFor(remark, "en"), /^3–1 /);
});
