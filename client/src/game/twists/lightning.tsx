// The lightning round: the performer's next term, and all its terms in the reveal.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { PlayedTurnView } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { useTimeout } from "../../ui/timers.ts";
import { termsBehind } from "./progress.ts";
import { Tick } from "./signs.tsx";

const SHOWN_MS = 4000;

/** The sand is running, so a new term shows by itself for a moment. Others look at a shared device, though. */
export function NextTerm({ children }: { children: ComponentChildren }) {
  const game = useGame();
  const { shared } = useClient();
  const round = game.round?.id;
  const [read, setRead] = useState<number>();
  useTimeout(() => setRead(round), SHOWN_MS, [round]);
  if (!termsBehind(game) || read === round) return null;
  return (
    <div class="next-term card" role="status">
      <small>{t.twists.nextTerm}</small>
      {shared ? <b>{t.twists.peek(t.privacy.peek)}</b> : children}
    </div>
  );
}

interface PlayedTermsProps {
  played: PlayedTurnView[];
  Drawing: FunctionComponent<{ round: number }>;
}

export function PlayedTerms({ played, Drawing }: PlayedTermsProps) {
  const { room } = useClient();
  return (
    <ul class="lightning-terms">
      {played.map(({ round, term, credited }) => (
        <li key={round}>
          {term?.mode === "draw" && round != null && <Drawing round={round} />}
          <p class="lightning-term">
            <span
              class="twist-terms"
              role="img"
              aria-label={credited == null ? t.game.verdicts.missed : t.play.guessed}
            >
              <Tick guessed={credited != null} />
            </span>
            <b lang={room.settings.lang}>{term?.text}</b>
          </p>
          {term?.hint && <i class="term-hint">{term.hint}</i>}
        </li>
      ))}
    </ul>
  );
}
