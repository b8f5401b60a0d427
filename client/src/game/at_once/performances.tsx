// All teams' performances side by side, for a device that belongs to none of them.
import { Mascot } from "../../art/mascots.tsx";
import { LiveCanvas } from "../../ink/live_canvas.tsx";
import type { PerformanceView, RoundView } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { Log } from "../../ui/log.tsx";
import { Act } from "../stage/team_mascot.tsx";
import { FoundLetters } from "../team/found_letters.tsx";
import { penRuleAt } from "../twists/pen.ts";
import { Booth } from "./booth.tsx";
import { useGameAtOnce } from "./moment.ts";
import { statusOf } from "./status.tsx";

export function Performances() {
  const game = useGameAtOnce();
  const { typed } = useClient().room.settings;
  return (
    <ul class={classes(`booths of-${game.teams.length}`, typed && "with-lines")}>
      {game.at_once.performances.map((performance) => (
        <Booth key={performance.team} team={performance.team} performer={performance.performer}>
          <Show performance={performance} />
          {typed ? <Lines round={performance.round} /> : <FoundLetters team={game.teams[performance.team]} />}
        </Booth>
      ))}
    </ul>
  );
}

/** The team's drawing, or else its mascot, which performs along. */
function Show({ performance: { team, step, mode, round_id } }: { performance: PerformanceView }) {
  const game = useGameAtOnce();
  const client = useClient();
  const onCanvas = mode === "draw" && !client.room.settings.paper;
  if (onCanvas && game.at_once.hourglass && round_id !== null) {
    return (
      <LiveCanvas sketch={client.easels.sketchOf(round_id)} you={client.you} rule={penRuleAt(client, game)} />
    );
  }
  return (
    <div class="spotlight">
      {step === "performing" && mode
        ? <Act team={team} mode={mode} />
        : <Mascot team={team} mood={statusOf(game, client, team).mood} />}
    </div>
  );
}

/** What the team has typed: the performer's explanations and the others' guesses. */
function Lines({ round }: { round: RoundView | null }) {
  const lines = round?.lines ?? [];
  return (
    <Log label={t.typing.guesses} newest={lines[lines.length - 1]?.id}>
      {lines.map(({ id, kind, text }) => (
        <p key={id} class={id === round?.verdict?.line ? "right" : kind}>
          <span>{text}</span>
        </p>
      ))}
    </Log>
  );
}
