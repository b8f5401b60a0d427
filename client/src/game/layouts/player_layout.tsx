// The game on a player's device: a phone shows the stage and one thing to do, a laptop the whole table.
import type { ComponentChildren } from "preact";
import { useClient, useGame } from "../../room/client.ts";
import { classes } from "../../ui/classes.ts";
import { useMedia, WIDE } from "../../ui/device/media.ts";
import { Controls } from "../actions/controls.tsx";
import { jobOf } from "../actions/job.ts";
import { JobSign, useBuzz, YourTurn } from "../actions/job_signs.tsx";
import { Feed } from "../stage/feed.tsx";
import { Stage } from "../stage/stage.tsx";
import { closingNews, TimeLeft } from "../stage/time_limit.tsx";
import { TeamCorner, useCorner } from "../team/notes.tsx";
import { Rack } from "../team/rack.tsx";
import { TeamPanels } from "../team/team_panel.tsx";

/** Another way to play can put its own parts in the place of the usual ones. */
interface Props {
  sign?: ComponentChildren;
  /** It also takes the place of the standings. */
  stage?: ComponentChildren;
  step?: ComponentChildren;
  /** The rack is shown whatever the job of this device's players. */
  withRack?: boolean;
}

export function PlayerLayout({ sign, stage, step, withRack }: Props) {
  const game = useGame();
  const client = useClient();
  const wide = useMedia(WIDE);
  const { you, room } = client;
  const corner = useCorner();
  const between = ["preparing", "last_attempt", "reveal"].includes(game.phase);
  const endedEarly = game.phase === "finished" && !game.cracked;
  const standings = !wide && !stage && (endedEarly || (between && !room.has_screen));
  const picksLetter = !wide && client.seatMay("pick_letter");
  const showsTime = (between || game.phase === "choosing") && !closingNews(game, client).length;
  const performs = you.seats.some(({ terms }) => terms.length);
  const draws = you.seats.some((seat) => seat.may_draw);
  const solving = game.turn.attempt !== null || room.solving.length > 0;
  const called = client.seatMay("roll") && !solving;
  const puzzles = (withRack || jobOf(client, game) === "puzzle") && !corner;
  const usualSign = called ? <YourTurn /> : <JobSign />;
  useBuzz();
  // The form for the code word stands in for the stage, to stay above a phone's keyboard.
  const entering = game.phase === "choosing" && you.teams.some(({ team }) => !game.teams[team].has_word);
  return (
    <main class={classes("play", wide && "roomy", draws && "draws")}>
      <div class={classes("centre", performs && "performs", puzzles && "puzzles")}>
        {showsTime && <TimeLeft />}
        {sign === undefined ? usualSign : sign}
        {!entering && (stage ?? <Stage />)}
        {standings && (
          <div class={`standings of-${game.teams.length}`}>
            <TeamPanels detail="brief" />
          </div>
        )}
        {picksLetter && (
          <div class="standings own">
            <TeamPanels only={[picksLetter.seat.team]} detail="brief" />
          </div>
        )}
        {!corner && <Feed />}
        <Controls step={step} />
        {puzzles && <Rack own={you.teams[0]} />}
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
