// The middle of the table: all that everyone may see of the moment. The same on a TV and on a phone.
import type { ComponentChildren } from "preact";
import { Icon } from "../../art/icons.tsx";
import { Mascot } from "../../art/mascots.tsx";
import { AnyDie, Die, Drum, RollingDie } from "../../art/props.tsx";
import { ComputerRemark } from "../../computer/remarks.tsx";
import { LiveCanvas } from "../../ink/live_canvas.tsx";
import type { GameView } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { ModeRules } from "../../rules/mode_rules.tsx";
import { SideGuessResults } from "../../side_guesses/results.tsx";
import { teamAboutToSolve } from "../../room/performers.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { shrinkToFit } from "../../ui/fit.ts";
import { FaceDownWord } from "../../ui/letters/tiles.tsx";
import { penRuleAt } from "../twists/pen.ts";
import { TwistStrip } from "../twists/signs.tsx";
import { Attempt } from "./attempt.tsx";
import { sceneBeforeRoll } from "./before_roll.tsx";
import { ChildsTurn } from "./childs_turn.tsx";
import { Countdown } from "./countdown.tsx";
import { Clues } from "./feed.tsx";
import { Finish } from "./finish.tsx";
import { closeNews, headline } from "./headline.ts";
import { Paused } from "./paused.tsx";
import { Reveal } from "./reveal.tsx";
import { Act, TeamMascot } from "./team_mascot.tsx";
import { ClosingNews } from "./time_limit.tsx";

export function Stage() {
  const game = useGame();
  const client = useClient();
  const { phase, round, turn, mode } = game;
  const [title, line] = headline(game, client);
  const heading = (
    <div class="heading">
      <h1 style={shrinkToFit(title)}>{title}</h1>
      <p>{line}</p>
      <ChildsTurn />
      <ComputerRemark />
    </div>
  );
  const running = phase === "performing" || phase === "stealing" || phase === "drum_roll";
  const onCanvas = mode === "draw" && !client.room.settings.paper;
  const setting = onCanvas ? "with-canvas" : "theatre";
  const { attempt } = client;
  const solving = client.room.solving.length > 0;
  const focus = attempt?.team ?? (solving ? turn.team : teamInFocus(game));
  const news = closeNews(game, client);
  const footer = client.room.side_guesses && "with-side-guesses";
  const clock = phase === "drum_roll" ? <Drum /> : <Countdown />;
  const scene = (above: ComponentChildren, below?: ComponentChildren) => (
    <div class="scene" key={phase}>{above}{heading}{below}</div>
  );

  function content() {
    if (attempt) return scene(null, <Attempt key={attempt.team} attempt={attempt} />);
    // One frame for the whole round, so that the drawing stays where it is.
    if (running && onCanvas) {
      return (
        <div class="drawing" key="drawing">
          <div class="strip">
            <TeamMascot team={focus} />
            {heading}
            {clock}
          </div>
          <LiveCanvas sketch={client.sketch} you={client.you} rule={penRuleAt(client, game)} />
        </div>
      );
    }
    switch (phase) {
      case "choosing":
        return scene(null, <Choosers />);
      case "preparing":
      case "last_attempt":
        return sceneBeforeRoll(game, client, scene);
      case "picking":
        if (game.free_choice) return scene(<AnyDie faces={game.faces} />);
        return scene(<RollingDie mode={mode} faces={game.faces} />, <ModeRules mode={mode} />);
      case "partnering":
        return scene(
          <span class="big-star">
            <Icon name="star" />
          </span>,
        );
      case "ready":
        return scene(<Die mode={mode} />, <ModeRules mode={mode} />);
      case "performing": {
        const clues = round.lines.filter(({ kind }) => kind === "clue");
        return scene(
          <div class="props">
            <Act team={focus} mode={mode} />
            {clock}
          </div>,
          clues.length ? <Clues lines={clues} /> : <ModeRules mode={mode} />,
        );
      }
      case "stealing":
        return scene(
          <div class="props">
            <Mascot team={focus} />
            {clock}
          </div>,
        );
      case "drum_roll":
        return scene(
          <div class="props">
            <TeamMascot team={focus} />
            {clock}
          </div>,
        );
      case "asking":
      case "reveal":
        return scene(null, <Reveal key={game.moment} />);
      case "finished":
        return scene(
          <div class="parade">{game.winners.map((team) => <TeamMascot key={team} team={team} />)}</div>,
          <Finish game={game} />,
        );
    }
  }

  return (
    <section class={classes(`stage team-${focus}`, running && setting, round?.time_up && "time-up", footer)}>
      {!attempt && <ClosingNews />}
      {content()}
      {news && <b class="closing-news close-news">{news}</b>}
      <SideGuessResults />
      <TwistStrip team={turn.team} />
      <Paused />
    </section>
  );
}

/** The team whose colour the stage takes. */
function teamInFocus(game: GameView): number {
  const { phase, round, turn, last, winners } = game;
  if (phase === "finished") return winners[0];
  const solver = teamAboutToSolve(game);
  if (phase === "last_attempt" && solver !== null) return solver;
  if (phase === "asking" || phase === "reveal") return last.awarded ?? last.credited ?? last.team;
  return phase === "stealing" ? round.guessing[0] : round?.verdict?.team ?? turn.team;
}

function Choosers() {
  const game = useGame();
  const client = useClient();
  return (
    <ul class="words">
      {game.teams.map(({ has_word }, team) => (
        <li key={team} class={`team-${team}`}>
          <Mascot team={team} />
          <span>{has_word ? client.team(team).voice.hasWord : t.game.thinking(team)}</span>
          <FaceDownWord chosen={has_word} />
        </li>
      ))}
    </ul>
  );
}
