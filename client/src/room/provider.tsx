import type { ComponentChildren } from "preact";
import { PLAYER_LOOKS, TeamLooks } from "../art/mascots.tsx";
import { ClientContext, type RoomClient } from "./client.ts";

/** Hands the client to the screens inside, and the looks of its teams to their mascots. */
export function RoomProvider({ client, children }: { client: RoomClient; children: ComponentChildren }) {
  const looks = PLAYER_LOOKS.map((_, team) => client.team(team).look);
  return (
    <ClientContext.Provider value={client}>
      <TeamLooks.Provider value={looks}>{children}</TeamLooks.Provider>
    </ClientContext.Provider>
  );
}
