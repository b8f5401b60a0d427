// The table screen: the stage, and beside it the teams in playing order. The phase decides which gets more
// space.
import type { GameView } from "../../net/protocol.ts";
import { Finale } from "../../recap/finale.tsx";
import { useClient, useGame } from "../../room/client.ts";
import { classes } from "../../ui/classes.ts";
import { Controls } from "../actions/controls.tsx";
import { Feed } from "../stage/feed.tsx";
import { Stage } from "../stage/stage.tsx";
import { TeamPanels } from "../team/team_panel.tsx";

/**
 * Between turns all sheets are shown in full, and in a reveal only the one that changes. Otherwise they
 * shrink to strips.
 */
const OPEN_SHEETS: Partial<Record<GameView["phase"], string>> = {
  choosing: "all-open",
  preparing: "all-open",
  last_attempt: "all-open",
  asking: "changing-open",
  reveal: "changing-open",
};

export function TableLayout() {
  const game = useGame();
  const { attempt, room } = useClient();
  const sheets = attempt ? "strips" : OPEN_SHEETS[game.phase] ?? "strips";
  return (
    <main class={`board of-${game.teams.length} ${sheets}`}>
      <div class={classes("felt", room.settings.typed && "with-feed")}>
        {game.phase === "finished" ? <Finale game={game} stage={<Stage />} /> : <Stage />}
        <Feed />
        <Controls />
      </div>
      {!game.cracked && (
        <div class="sheets">
          <TeamPanels />
        </div>
      )}
    </main>
  );
}
