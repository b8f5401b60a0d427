// A room full of phones would play each sound a dozen times, so only one device there does.
import { type RoomClient, useClient } from "../../room/client.ts";
import { performersOf } from "../../room/performers.ts";
import { playTune } from "../../ui/audio/sounds.ts";

function isSpeaker({ screen, room, you, game }: RoomClient): boolean {
  if (screen || room.settings.setup === "call") return true;
  const first = game && performersOf(game).find(({ performer }) => performer !== null);
  return !room.has_screen && you.seats.some(({ id }) => id === first?.performer);
}

/**
 * Whether this device plays for the whole room. On a call none does, so that the call keeps the device's
 * audio.
 */
export function isRoomSpeaker(client: RoomClient): boolean {
  return isSpeaker(client) && client.room.settings.setup !== "call";
}

/** Returns a function that plays a tune, but only if this device is meant to make sounds. */
export function useSound(): typeof playTune {
  const speaker = isSpeaker(useClient());
  return (tune, semitonesUp) => playTune(speaker ? tune : null, semitonesUp);
}
