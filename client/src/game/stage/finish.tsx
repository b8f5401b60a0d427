import { Mascot } from "../../art/mascots.tsx";
import { Confetti } from "../../art/props.tsx";
import { type GameIn, useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { Tiles } from "../../ui/letters/tiles.tsx";
import { TeamMascot } from "./team_mascot.tsx";

/** A cracked word lies open, as the attempt left it. The others turn over, one after another. */
export function Finish({ game }: { game: GameIn<"finished"> }) {
  const client = useClient();
  const sought = game.winners.map((team) => game.teams[team].target);
  const order = [...new Set([...sought, ...game.teams.keys()])];
  const cracked = game.cracked ? sought : [];
  return (
    <>
      {client.team(game.winners[0]).cheers.confetti && <Confetti />}
      <ul class={classes("words", cracked.length > 1 && "shared")}>
        {order.map((team, row) => (
          <li
            key={team}
            class={classes(`team-${team}`, cracked.includes(team) && "trophy")}
            style={{ "--row": row }}
          >
            <TeamMascot team={team} />
            <span>{client.team(team).voice.word}</span>
            <Tiles letters={game.teams[team].code_word} look={cracked.includes(team) ? "right" : "turning"} />
          </li>
        ))}
      </ul>
      <p class="tally">
        {t.end.tally}
        {client.room.wins.map((wins, team) => (
          <span key={team} role="img" aria-label={`${client.team(team).name}: ${t.end.wins(wins)}`}>
            <Mascot team={team} />
            <b>{wins}</b>
          </span>
        ))}
      </p>
    </>
  );
}
