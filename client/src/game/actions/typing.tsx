// The fields for typed guesses and written explanations.
import { useState } from "preact/hooks";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Choice } from "../../ui/fields.tsx";
import { LineForm } from "../../ui/line_form.tsx";

export function Typing() {
  const game = useGame();
  const client = useClient();
  const clue = client.seatMay("clue");
  const guessers = client.seatsThatMay("guess");
  const teams = [...new Set(guessers.map(({ team }) => team))];
  const [team, setTeam] = useState<number>();
  const guesser = guessers.find((seat) => seat.team === team) ?? guessers[0];
  const round = `${client.room.code}/round/${game.round?.id}`;
  return (
    <>
      {clue && (
        <LineForm
          draft={`${round}/clue`}
          label={t.typing.clue}
          send={(text, overrule) => client.send({ type: "clue", text, overrule }, clue.seat)}
        />
      )}
      {teams.length > 1 && (
        <Choice
          label={t.lobby.team}
          value={guesser.team}
          options={teams.map((team) => [team, t.teams[team]])}
          onChange={setTeam}
        />
      )}
      {guesser && (
        <LineForm
          key={game.moment}
          draft={`${round}/${game.phase}/guess`}
          focus={!client.shared}
          label={game.phase === "stealing" ? t.typing.steal : t.typing.guess}
          send={(text) => client.send({ type: "guess", text }, guesser)}
        />
      )}
    </>
  );
}
