// A team's own part of the stage, beside those of the others.
import type { ComponentChildren } from "preact";
import { Mascot } from "../../art/mascots.tsx";
import { WORD_LENGTH } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Progress } from "../twists/signs.tsx";
import { useGameAtOnce } from "./moment.ts";
import { statusOf, StatusTag } from "./status.tsx";

interface Props {
  team: number;
  performer: number | null;
  children: ComponentChildren;
}

export function Booth({ team, performer, children }: Props) {
  const game = useGameAtOnce();
  const client = useClient();
  const status = statusOf(game, client, team);
  const found = game.teams[team].found.length;
  return (
    <li class={`booth team-${team} ${status.look}`}>
      <header>
        <Mascot team={team} mood={status.mood} />
        <h2 class="who">
          <b>{client.team(team).name}</b> {performer !== null && <small>{client.nameOf(performer)}</small>}
        </h2>
        {game.at_once.performances[team].round && <Progress team={team} />}
        <span class="score" role="img" aria-label={t.sheet.found(found)}>{found}/{WORD_LENGTH}</span>
      </header>
      <div class="booth-floor">{children}</div>
      <StatusTag status={status} />
    </li>
  );
}
