// How the stage tells of the lap's twist: in large before the roll, and in a strip from then on.
import { Icon } from "../../art/icons.tsx";
import type { GameView, TwistView } from "../../net/protocol.ts";
import { useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { TwistPicture } from "./pictures.tsx";
import { progressOf } from "./progress.ts";
import "../../styles/twists.css";

export function TwistBanner({ twist }: { twist: TwistView }) {
  const { name, how } = t.twists.each[twist.name];
  return (
    <div class="twist-banner">
      <TwistPicture name={twist.name} />
      <div>
        <small>{t.twists.forAll(t.modes[twist.mode].name)}</small>
        <h2>{name}</h2>
        <p>{how}</p>
      </div>
    </div>
  );
}

/** With a `team`, it also shows how far that team's performer has come. */
export function TwistStrip({ team }: { team?: number }) {
  const { twist, mode, round } = useGame();
  if (!twist || !mode) return null;
  const { name, how } = t.twists.each[twist.name];
  return (
    <div class="twist-strip">
      <TwistPicture name={twist.name} />
      <p>
        <b>{name}:</b> {how}
      </p>
      {round && team !== undefined && <Progress team={team} />}
    </div>
  );
}

/** The words that a team's performer has left, or the terms that they have behind them. */
export function Progress({ team }: { team: number }) {
  const game = useGame();
  const { twist } = game;
  const progress = progressOf(game, team);
  if (!twist || !progress) return null;
  const { earlier, words_left } = progress;
  if (words_left !== null) return <b class="twist-count">{t.twists.wordsLeft(words_left)}</b>;
  if (twist.terms === 1) return null;
  const mark = (index: number) => {
    if (index >= earlier.length) return <i class={classes(index === earlier.length && "now")}>{index + 1}</i>;
    return <Tick guessed={earlier[index]} />;
  };
  return (
    <span class="twist-terms" role="img" aria-label={t.twists.termOf(earlier.length + 1, twist.terms)}>
      {Array.from({ length: twist.terms }, (_, index) => mark(index))}
    </span>
  );
}

export function Tick({ guessed }: { guessed: boolean }) {
  return (
    <i class={guessed ? "guessed" : "missed"}>
      <Icon name={guessed ? "check" : "close"} />
    </i>
  );
}

/** For a screen reader. */
export function twistNews({ twist, phase }: GameView): string | false {
  if (!twist || phase !== "preparing") return false;
  const { name, how } = t.twists.each[twist.name];
  return `${t.twists.forAll(t.modes[twist.mode].name)}. ${name}: ${how}`;
}
