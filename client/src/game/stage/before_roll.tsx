// What the stage shows before the roll.
import type { ComponentChildren, VNode } from "preact";
import { Mascot } from "../../art/mascots.tsx";
import { Die, Pile } from "../../art/props.tsx";
import type { GameView } from "../../net/protocol.ts";
import { type RoomClient, useClient, useGame } from "../../room/client.ts";
import { teamAboutToSolve } from "../../room/performers.ts";
import { t } from "../../text/index.ts";
import { FaceDownWord, Tiles } from "../../ui/letters/tiles.tsx";
import { TwistBanner } from "../twists/signs.tsx";

/** Puts pictures above and below the stage's heading. */
type Scene = (above: ComponentChildren, below?: ComponentChildren) => VNode;

export function sceneBeforeRoll(game: GameView, client: RoomClient, scene: Scene): VNode {
  const { turn } = game;
  if (client.room.solving.length) {
    return scene(
      <Mascot team={turn.team} />,
      <div class="solving">
        <FaceDownWord />
      </div>,
    );
  }
  const solver = teamAboutToSolve(game);
  if (solver !== null) return scene(<Mascot team={solver} />);
  if (game.phase === "last_attempt") {
    return scene(<Mascot key={turn.team} team={turn.team} />, <EarlierAttempt />);
  }
  if (game.last?.attempt && !client.team(game.last.team).isPlayers && !turn.attempt) {
    return scene(<WrongAttempt word={game.last.attempt} />);
  }
  if (game.twist) {
    return scene(<TwistBanner twist={game.twist} />, turn.attempt && <WrongAttempt word={turn.attempt} />);
  }
  return scene(
    <Mascot key={game.played} team={turn.team} />,
    turn.attempt ? <WrongAttempt word={turn.attempt} /> : (
      <div class="props">
        <Pile cards={game.pile} />
        {game.faces.map((face) => <Die key={face} mode={face} />)}
      </div>
    ),
  );
}

/** A wrong last attempt ends the turn at once, so it is shown while the next team makes its own. */
function EarlierAttempt() {
  const { last } = useGame();
  const client = useClient();
  if (!last?.attempt || last.term || last.outcome === "won") return null;
  return (
    <div class={`team-${last.team}`}>
      <p>{client.team(last.team).name}:</p>
      <WrongAttempt word={last.attempt} />
    </div>
  );
}

function WrongAttempt({ word }: { word: string }) {
  return (
    <div class="wrong-attempt">
      <Tiles letters={word} look="wrong" />
      <b class="stamp absent">{t.game.wrongAttempt}</b>
    </div>
  );
}
