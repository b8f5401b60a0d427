// A waiting rival's one secret guess: first its field, and then the guess that they have locked in.
import { Icon } from "../art/icons.tsx";
import { MAX_TERM_LENGTH, type OwnSideGuess } from "../net/protocol.ts";
import { useClient, useGame } from "../room/client.ts";
import { t } from "../text/index.ts";
import { LineForm } from "../ui/line_form.tsx";
import "../styles/side_guesses.css";

const ICONS = { sealed: "key", right: "check", wrong: "close", late: "clock", own: "check" } as const;

export function SideGuessField() {
  const game = useGame();
  const client = useClient();
  const offer = client.seatMay("lock_in_guess");
  const guess = client.you.seats[0]?.side_guess;
  if (!offer) return guess && !guess.result ? <LockedGuess guess={guess} /> : null;
  return (
    <div class="side-guess-field">
      <LineForm
        draft={`${client.room.code}/round/${game.round?.id}/side-guess`}
        label={t.sideGuesses.field}
        maxLength={MAX_TERM_LENGTH}
        send={(text) => client.send({ type: "lock_in_guess", text }, offer.seat)}
      />
    </div>
  );
}

export function LockedGuess({ guess }: { guess: OwnSideGuess }) {
  const state = guess.result ?? "sealed";
  return (
    <p class={`own-side-guess is-${state}`} role="status">
      <Icon name={ICONS[state]} />
      <span>
        <b>{guess.text}</b>
        <small>{t.sideGuesses.own[state]}</small>
      </span>
    </p>
  );
}
