// All teams at a glance: who performs for each, who is awaited, and for how much longer.
import { Mascot } from "../../art/mascots.tsx";
import { WORD_LENGTH } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { useTimeLeft } from "../stage/countdown.tsx";
import { Envelope } from "./envelope.tsx";
import { isBetweenRounds, useGameAtOnce } from "./moment.ts";
import { statusOf, StatusTag } from "./status.tsx";

const TICK_MS = 250;

export function Roster() {
  const game = useGameAtOnce();
  const client = useClient();
  return (
    <ul class="roster">
      {game.at_once.performances.map(({ team, performer, sealed }) => {
        const status = statusOf(game, client, team);
        const found = game.teams[team].found.length;
        const performs = performer !== null && game.phase !== "last_attempt";
        return (
          <li key={team} class={`team-${team}`}>
            <Mascot team={team} mood={status.mood} />
            <span class="who">
              <b>{client.team(team).name}</b> {performs && <small>{client.nameOf(performer)}</small>}
            </span>
            <span class="score" role="img" aria-label={t.sheet.found(found)}>{found}/{WORD_LENGTH}</span>
            {sealed && isBetweenRounds(game) && <Envelope label={t.atOnce.status.sealed} />}
            <StatusTag status={status} />
          </li>
        );
      })}
    </ul>
  );
}

/** Counts down to when the game goes on without those who dawdle. It keeps its place, so nothing jumps. */
export function Wait() {
  const { wait } = useGameAtOnce().at_once;
  const left = useTimeLeft(wait, TICK_MS);
  return (
    <p class={classes("wait", !wait && "idle")} role={wait ? "timer" : undefined}>
      {wait && left !== null && (
        <>
          <i style={{ transform: `scaleX(${left / wait.limit})` }} />
          <b>{t.atOnce.goesOnIn(Math.ceil(left))}</b>
        </>
      )}
    </p>
  );
}
