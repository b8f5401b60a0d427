import { useEffect } from "preact/hooks";
import { useClient } from "../../room/client.ts";
import { setRoomSpeaker } from "../../ui/audio/sounds.ts";
import { useMusic } from "../../ui/audio/use_sounds.ts";
import { useSecondsLeft } from "./countdown.tsx";
import { pieceFor } from "./piece.ts";
import { isRoomSpeaker } from "./speaker.ts";

/** Plays the music on the one device that the whole room listens to, from the lobby on. */
export function Music() {
  const client = useClient();
  const heardByAll = isRoomSpeaker(client);
  useEffect(() => {
    setRoomSpeaker(heardByAll);
    return () => setRoomSpeaker(false);
  }, [heardByAll]);

  const piece = pieceFor(client.game, useSecondsLeft());
  // Without a table screen a player's phone is the speaker, and it plays music only during a performance.
  const plays = heardByAll && (client.screen || piece !== "lobby");
  useMusic(plays ? piece : null);
  return null;
}
