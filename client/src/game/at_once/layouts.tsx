// A game that all teams play at once, on the table screen and on a player's device.
import { useClient } from "../../room/client.ts";
import { Controls } from "../actions/controls.tsx";
import { PlayerLayout } from "../layouts/player_layout.tsx";
import { TableLayout } from "../layouts/table_layout.tsx";
import { Stage } from "../stage/stage.tsx";
import { TeamPanels } from "../team/team_panel.tsx";
import { BetweenRounds, NextUp } from "./between_rounds.tsx";
import { isBetweenRounds, isRevealing, useGameAtOnce } from "./moment.ts";
import { Roster, Wait } from "./roster.tsx";
import { StageAtOnce } from "./stage.tsx";

export function TableAtOnce() {
  const game = useGameAtOnce();
  if (game.phase === "choosing" || game.phase === "finished") return <TableLayout />;
  // During a round the booths need the whole width, and show the teams' letters themselves.
  const withSheets = isBetweenRounds(game);
  return (
    <main class={`board of-${game.teams.length} ${withSheets ? "all-open" : "side-by-side"}`}>
      <div class="felt">
        <StageAtOnce />
        <Controls />
      </div>
      {withSheets && (
        <div class="sheets">
          <TeamPanels />
        </div>
      )}
    </main>
  );
}

export function PlayerAtOnce() {
  const game = useGameAtOnce();
  const client = useClient();
  const { phase } = game;
  const seated = client.you.teams.length > 0;
  if (phase === "choosing" || phase === "finished") return <PlayerLayout />;
  if (seated && isBetweenRounds(game)) {
    return <PlayerLayout sign={<NextUp />} stage={<StageAtOnce />} step={<BetweenRounds />} withRack />;
  }
  if (!seated || phase === "opening" || phase === "watching" || isRevealing(game)) {
    return <PlayerLayout sign={null} stage={<StageAtOnce />} />;
  }
  return <PlayerLayout stage={<OwnPerformance />} />;
}

/** The usual stage, and below it the other teams, unless this device needs the space to perform. */
function OwnPerformance() {
  const { at_once, turn } = useGameAtOnce();
  const performs = useClient().you.seats.some(({ terms }) => terms.length);
  const beforeTheHourglass = at_once.hourglass === null;
  return (
    <>
      <Stage />
      {(!performs || at_once.performances[turn.team].waiting) && <Roster />}
      {beforeTheHourglass && <Wait />}
    </>
  );
}
