// At the foot of the reveal: the rivals who had the term, and a few who had something else.
import { Icon } from "../art/icons.tsx";
import { useClient, useGame } from "../room/client.ts";
import { shortenedNames } from "../room/names.ts";
import { t } from "../text/index.ts";
import { LockedGuess } from "./own_guess.tsx";

export function SideGuessResults() {
  const { phase } = useGame();
  const client = useClient();
  const { right = [], wrong = [] } = client.room.side_guesses ?? {};
  const own = client.you.seats[0]?.side_guess;
  if (phase !== "reveal" || !(own || right.length || wrong.length)) return null;
  const names = shortenedNames(right.map((seat) => client.nameOf(seat)));
  return (
    <section class="side-guesses" aria-label={t.sideGuesses.title}>
      {own && <LockedGuess guess={own} />}
      {right.length > 0
        ? (
          <p class="had-it">
            <Icon name="check" />
            {t.sideGuesses.hadIt(names)}
          </p>
        )
        : wrong.length > 0 && <p>{t.sideGuesses.nobodyHadIt}</p>}
      <ul>
        {wrong.map(({ seat, text }, index) => (
          <li key={seat} style={{ "--index": index }}>
            <small>{client.nameOf(seat)}</small>
            <b>{text}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
