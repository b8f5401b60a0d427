// The game on a player's device: a phone shows the stage and one thing to do, a laptop the whole table.
import { useGame } from "../table.ts";
import { useMedia, WIDE } from "../ui/hooks.ts";
import { Controls } from "./controls.tsx";
import { Feed } from "./feed.tsx";
import { TeamCorner, useCorner } from "./notes.tsx";
import { Stage } from "./stage.tsx";
import { TeamPanels } from "./team_panel.tsx";

export function Play() {
  const [game, table] = useGame(), wide = useMedia(WIDE), { you, room } = table;
  const corner = useCorner();
  const between = game.phase === "preparing" || game.phase === "reveal";
  // The form for the code word stands in for the stage, to stay above a phone's keyboard.
  const entering = game.phase === "choosing" && you.teams.some(({ team }) => !game.teams[team].has_word);
  return (
    <main class={`play ${wide ? "roomy" : ""}`}>
      <div class="centre">
        {!entering && <Stage />}
        {!wide && between && !room.has_screen && (
          <div class="standings">
            <TeamPanels detail="brief" />
          </div>
        )}
        {!corner && <Feed />}
        <Controls />
      </div>
      {wide && (
        <div class="rivals" tabIndex={0}>
          <TeamPanels />
        </div>
      )}
      {corner && (
        <div class="corner">
          <Feed />
          <TeamCorner own={corner} />
        </div>
      )}
    </main>
  );
}
