// The ways to play on one device, and how a game of each begins.
import { request } from "../net/api.ts";
import type { Command, Configure } from "../net/protocol.ts";
import { ticketFor } from "../net/tickets.ts";
import { roomAt } from "../pages/address.ts";
import { AGAINST_COMPUTER } from "../pages/start.tsx";
import { newRoom } from "../room/new_room.ts";
import { toastError } from "../ui/toast.tsx";

export type Way = "teams" | "computer";

export interface Player {
  name: string;
  child: boolean;
}

const FIRST_SETTINGS: Record<Way, Omit<Configure, "type"> | undefined> = {
  teams: undefined,
  computer: AGAINST_COMPUTER,
};

/** The path of the page that takes the names while the engine loads. */
export function namesPath(way: Way): string {
  return `new/${way}`;
}

export function wayAt(path: string): Way | undefined {
  return (Object.keys(FIRST_SETTINGS) as Way[]).find((way) => namesPath(way) === path);
}

/** Makes a room with these players in it, and returns its path. A name that is refused is reported. */
export async function openRoom(way: Way, players: Player[]): Promise<string> {
  const path = await newRoom("one_phone", false, FIRST_SETTINGS[way]);
  const { code, token } = await ticketFor(roomAt(path)?.code ?? "", false);
  for (const [index, player] of players.entries()) {
    const body: Command = {
      type: "command",
      id: `first-player-${index}`,
      action: { type: "sit", ...player },
    };
    await request(`/${code}/commands`, { token, body }).catch(toastError);
  }
  return path;
}
