import { MIN_TEAM_SIZE } from "../net/protocol.ts";
import type { RoomClient } from "../room/client.ts";

/** How many players each team has. The computer's team is left out. */
export function teamSizes(client: RoomClient): number[] {
  return client.playerTeams.map((team) => client.members(team).length);
}

export function teamsAreReady(client: RoomClient): boolean {
  return teamSizes(client).every((size) => size >= MIN_TEAM_SIZE);
}
