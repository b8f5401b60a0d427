// The stage while it tells of all teams. A team's own performance plays on the usual one.
import { AnyDie, Die, RollingDie } from "../../art/props.tsx";
import { useClient } from "../../room/client.ts";
import { ModeRules } from "../../rules/mode_rules.tsx";
import { classes } from "../../ui/classes.ts";
import { ChildsTurn } from "../stage/childs_turn.tsx";
import { Countdown } from "../stage/countdown.tsx";
import { Paused } from "../stage/paused.tsx";
import { sharedMode } from "../stage/shared_mode.ts";
import { ClosingNews } from "../stage/time_limit.tsx";
import { TwistBanner, TwistStrip } from "../twists/signs.tsx";
import { headlineAtOnce } from "./headline.ts";
import { isRevealing, isTimeUp, useGameAtOnce } from "./moment.ts";
import { Opening, useJudged } from "./opening.tsx";
import { Performances } from "./performances.tsx";
import { Results } from "./results.tsx";
import { Roster, Wait } from "./roster.tsx";
import "../../styles/at_once.css";
import "../../styles/booths.css";

export function StageAtOnce() {
  const game = useGameAtOnce();
  const client = useClient();
  const { phase, at_once } = game;
  const mode = sharedMode(game);
  const [title, line] = headlineAtOnce(game, client, useJudged());
  const onlooker = !client.you.teams.length;
  const timeUp = onlooker && isTimeUp(game);
  const running = phase === "watching" && at_once.hourglass !== null;

  function content() {
    if (phase === "opening") return <Opening />;
    if (isRevealing(game)) return <Results />;
    return phase === "watching" && onlooker ? <Performances /> : <Roster />;
  }

  return (
    <section class={classes("stage all-teams", timeUp && "time-up")}>
      <ClosingNews />
      <div class="marquee">
        {onlooker && mode && (running ? <Die mode={mode} /> : <RollingDie mode={mode} faces={game.faces} />)}
        {onlooker && game.mode && !mode && <AnyDie faces={game.faces} />}
        <div class="heading" key={title}>
          <h1>{title}</h1>
          <p>{line}</p>
        </div>
        {running ? <Countdown /> : onlooker && mode && <ModeRules mode={mode} />}
      </div>
      {phase === "preparing" && game.twist && <TwistBanner twist={game.twist} />}
      {!onlooker && phase === "preparing" && <ChildsTurn />}
      {content()}
      {phase !== "opening" && phase !== "reveal" && <Wait />}
      {onlooker && <TwistStrip />}
      <Paused />
    </section>
  );
}
