import assert from "node:assert/strict";
import { setMuted, setRoomSpeaker } from "../src/ui/audio/sounds.ts";

Deno.test("only the room's speaker plays through an iPhone's silent switch, and only with sounds on", () => {
  const audioSession = { type: "auto" };
  Object.assign(navigator, { audioSession });
  setMuted(false);
  assert.equal(audioSession.type, "auto");
  setRoomSpeaker(true);
  assert.equal(audioSession.type, "playback");
  setMuted(true);
  assert.equal(audioSession.type, "auto");
  setMuted(false);
  setRoomSpeaker(false);
  assert.equal(audioSession.type, "auto");
});
