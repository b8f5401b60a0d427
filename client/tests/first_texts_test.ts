import assert from "node:assert/strict";
import { textsReadIn, withOnly } from "../bundling/first_texts.ts";

const BUNDLE = `
var twists = { title: "Twists", each: { echo: "Echo" } };
var common = { close: "Close", erase: "Erase" };
var en = {
  ...common,
  twists,
  lobby: { sit: "Sit", leave: "Leave" },
  modes: { draw: "Draw", mime: "Mime" },
  refused: (name) => twists.each[name],
  recap: { title: "Recap" }
};
export { en };`;

async function textsFor(code: string) {
  const cut = withOnly(textsReadIn(code), BUNDLE);
  return (await import(`data:text/javascript,${encodeURIComponent(cut)}`)).en;
}

Deno.test("the first load gets the texts that it names, and all of a group that it looks into", async () => {
  assert.deepEqual(await textsFor("show(t.close, t.lobby.sit, { ...t.modes[mode] }, client.recap)"), {
    close: "Close",
    lobby: { sit: "Sit" },
    modes: { draw: "Draw", mime: "Mime" },
  });
});

Deno.test("a text that another text reads is kept", async () => {
  const texts = await textsFor("show(t.twists.title, t.refused(name))");
  assert.equal(texts.refused("echo"), "Echo");
});
