// A team's mascot as it follows the game.
import { Icon } from "../../art/icons.tsx";
import { Mascot } from "../../art/mascots.tsx";
import type { Mode } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { URGENT_SECONDS, useSecondsLeft } from "./countdown.tsx";
import { moodOf } from "./moods.ts";

/** A team's mascot in the mood of the moment. */
export function TeamMascot({ team }: { team: number }) {
  return <Mascot team={team} mood={moodOf(team, useGame(), useClient())} />;
}

/** The team's mascot performs along: it talks, feels its way along a wall, or scribbles. */
export function Act({ team, mode }: { team: number; mode: Mode }) {
  const hurried = (useSecondsLeft() ?? Infinity) <= URGENT_SECONDS;
  const prop = mode === "mime" ? "glove" : mode;
  return (
    <span class={`act act-${mode}`}>
      <Mascot team={team} mood={hurried ? "fret" : undefined} />
      <Icon name={prop} />
      <Icon name={prop} />
    </span>
  );
}
