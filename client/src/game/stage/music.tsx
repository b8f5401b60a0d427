import { useEffect } from "preact/hooks";
import { useClient } from "../../room/client.ts";
import { setRoomSpeaker } from "../../ui/sounds.ts";
import { useMusic } from "../../ui/audio/use_sounds.ts";
import { useSecondsLeft } from "./countdown.tsx";
import { pieceFor } from "./piece.ts";
import { isRoomSpeaker } from "./speaker.ts";

/** Plays on the room's speaker, from the lobby on. */
export function Music() {
  const client = useClient();
  const heardByAll = isRoomSpeaker(client);
  useEffect(() => {
    setRoomSpeaker(heardByAll);
    return () => setRoomSpeaker(false);
  }, [heardByAll]);

  const piece = pieceFor(client.game, useSecondsLeft());
  // The phone that stands in for a table screen is in someone's hand, and only plays while they perform.
  const plays = heardByAll && (client.screen || piece !== "lobby");
  useMusic(plays ? piece : null);
  return null;
}
