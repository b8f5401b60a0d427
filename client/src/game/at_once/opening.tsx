// The sealed attempts are opened together: their tiles land side by side, and then all are judged.
import { Mascot } from "../../art/mascots.tsx";
import { Drum } from "../../art/props.tsx";
import { JUDGED_AFTER_MS, tileDelay } from "../../room/attempts.ts";
import { useClient, useGame } from "../../room/client.ts";
import { classes } from "../../ui/classes.ts";
import { Tiles } from "../../ui/letters/tiles.tsx";
import { MS_A_SECOND } from "../../ui/timers.ts";
import { verdictText } from "../stage/attempt.tsx";
import { useSecondsLeft } from "../stage/countdown.tsx";
import { Envelope } from "./envelope.tsx";
import { useGameAtOnce } from "./moment.ts";

/** The envelopes shake for this long before their tiles come out. */
export const UNSEALING_MS = 600;

/**
 * Whether the opened attempts show their verdicts yet. It goes by the server's timer, so all screens tell
 * together, even one that has just reloaded.
 */
export function useJudged(): boolean {
  const { phase, timer } = useGame();
  const left = useSecondsLeft();
  if (phase !== "opening" || !timer || left === null) return false;
  return (timer.limit - left) * MS_A_SECOND >= UNSEALING_MS + JUDGED_AFTER_MS;
}

export function Opening() {
  const game = useGameAtOnce();
  const client = useClient();
  const judged = useJudged();
  const timing = {
    "--first": `${UNSEALING_MS + tileDelay(0)}ms`,
    "--next": `${tileDelay(1) - tileDelay(0)}ms`,
  };
  const opened = game.at_once.performances.filter(({ attempt }) => attempt !== null);
  return (
    <ul class="opening attempt" style={timing}>
      {opened.map(({ team, attempt, right }) => {
        const verdict = right ? "right" : "wrong";
        const mood = right ? "cheer" : "sulk";
        return (
          <li key={team} class={`team-${team}`}>
            <Mascot team={team} mood={judged ? mood : "fret"} />
            <span class="who">
              <b>{client.team(team).name}</b>{" "}
              <small>{client.team(game.teams[team].target).voice.word}?</small>
            </span>
            <span class="letter">
              <Tiles letters={attempt ?? ""} look={judged ? verdict : "landing"} />
              <Envelope />
            </span>
            <span class="verdict">
              {judged ? <b class={classes("stamp", !right && "absent")}>{verdictText(right)}</b> : <Drum />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
