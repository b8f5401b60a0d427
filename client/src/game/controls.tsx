// The one thing that this device can do now, or a line on what to do instead.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RecapButton } from "../recap/recap.tsx";
import { JoinLate, Waiting } from "../room/join_late.tsx";
import { useGame } from "../table.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Opener } from "../ui/dialog.tsx";
import { Keypad } from "../ui/tiles.tsx";
import { AttemptForm, ChooseWords } from "./code_word.tsx";
import { Typing } from "./feed.tsx";
import { Judge, PickPartner, PickTerm, Ready } from "./performer.tsx";

export function Controls() {
  const [game, table] = useGame(), { you, screen, room } = table;
  const waiting = room.requests.some(({ device }) => device === you.device);
  const watching = !you.seats.length && !screen && !you.host;
  // The button that was pressed goes with its step. A keyboard or a screen reader carries on from the next.
  const step = useRef<HTMLDivElement>(null), hadFocus = step.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) step.current!.focus({ preventScroll: true });
  });
  return (
    <div class="controls">
      <Waiting />
      {watching && !waiting && <JoinLate label={t.seats.joinLate} main />}
      {/* A new key makes it deaf for a moment, so that a double tap cannot hit the next step's button. */}
      <div class="step" key={game.moment} ref={step} tabIndex={-1}>
        <Step />
      </div>
      <Typing />
    </div>
  );
}

function Step() {
  const [game, table] = useGame();
  if (game.paused) {
    const resume = table.seatMay("resume") ?? table.deviceMay("resume");
    return resume
      ? (
        <Button kind="main" icon="play" onClick={() => table.act({ type: "resume" }, resume.seat)}>
          {t.host.actions.resume}
        </Button>
      )
      : null;
  }
  switch (game.phase) {
    case "choosing":
      return <ChooseWords />;
    case "preparing":
      return <Prepare />;
    case "picking":
      return table.seatMay("pick_term") ? <PickTerm /> : <Hint />;
    case "partnering":
      return table.seatMay("pick_partner") ? <PickPartner /> : <Hint />;
    case "ready":
      return table.you.seats.some(({ terms }) => terms.length) ? <Ready /> : <Hint />;
    case "performing":
    case "stealing":
      return table.you.seats.some(({ terms }) => terms.length) ? <Judge /> : <Hint />;
    case "drum_roll": {
      const back = table.seatMay("take_back") ?? table.deviceMay("take_back");
      return back
        ? (
          <Button icon="undo" onClick={() => table.act({ type: "take_back" }, back.seat)}>
            {t.play.takeBack}
          </Button>
        )
        : <Hint />;
    }
    case "asking": {
      const pick = table.seatMay<string>("pick_letter");
      return pick
        ? (
          <Keypad
            letters={pick.choices}
            label={t.play.pickLetter}
            onPick={(letter) => table.act({ type: "pick_letter", letter }, pick.seat)}
          />
        )
        : null;
    }
    case "reveal": {
      const proceed = table.seatMay("proceed");
      return proceed
        ? (
          <Button icon="send" onClick={() => table.act({ type: "proceed" }, proceed.seat)}>
            {t.play.proceed}
          </Button>
        )
        : null;
    }
    case "finished":
      return <Afterwards />;
  }
}

/** For players with nothing to press. */
function Hint() {
  const [{ phase, turn, round }, { you }] = useGame();
  if (you.teams.length !== 1) return null;
  const { team } = you.teams[0], hints = t.play.hints;
  const guessing = round?.guessing.includes(team) && !round.time_up;
  const soon = team === turn.team || (round?.open && round.barred !== team);
  const text = phase === "drum_roll" || round?.time_up
    ? hints.wait
    : guessing
    ? (phase === "stealing" ? hints.steal : hints.guess)
    : phase === "preparing"
    ? hints.puzzle
    : phase === "stealing"
    ? hints.quiet
    : soon
    ? hints.soon
    : hints.watch;
  return <p class={guessing ? "hint loud" : "hint"}>{text}</p>;
}

function Prepare() {
  const [game, table] = useGame(), [attempting, setAttempting] = useState(false);
  const naming = table.seatMay("name_performer"),
    attempt = table.seatMay("attempt"),
    roll = table.seatMay("roll");
  const stuck = table.members(game.turn.team).length < 2 && table.deviceMay("skip");
  return (
    <>
      {!naming && <Hint />}
      {naming && !roll && !stuck && <p class="hint">{t.play.hints.roll(table.name(game.turn.performer))}</p>}
      {stuck && (
        <div class="options">
          <Button onClick={() => table.act({ type: "skip" })}>{t.host.actions.skip}</Button>
          <Button onClick={() => table.act({ type: "end_game" })}>{t.host.actions.end_game}</Button>
        </div>
      )}
      {naming && (
        <div class="options">
          {attempt && (
            <Button
              kind={game.teams[game.turn.team].found.length === 8 ? "yes" : undefined}
              icon="key"
              onClick={() => setAttempting(true)}
            >
              {t.play.attempt}
            </Button>
          )}
          <Opener
            title={t.play.whoPerforms}
            button={(open) => <Button icon="people" onClick={open}>{t.play.changePerformer}</Button>}
          >
            {(close) => (
              <div class="options">
                {naming.choices.map((seat) => (
                  <Button
                    key={seat}
                    onClick={() => table.act({ type: "name_performer", seat }, naming.seat).then(close)}
                  >
                    {table.name(seat)}
                  </Button>
                ))}
              </div>
            )}
          </Opener>
        </div>
      )}
      {roll && (
        <Button kind="main" icon="die" onClick={() => table.act({ type: "roll" }, roll.seat)}>
          {t.play.roll}
        </Button>
      )}
      {attempting && attempt && <AttemptForm seat={attempt.seat!} close={() => setAttempting(false)} />}
    </>
  );
}

function Afterwards() {
  const [, table] = useGame();
  return (
    <div class="options">
      <RecapButton />
      {table.deviceMay("start") && (
        <>
          <Button icon="people" onClick={() => table.act({ type: "to_lobby" })}>{t.end.lobby}</Button>
          <Button kind="main" icon="shuffle" onClick={() => table.act({ type: "start" })}>
            {t.end.rematch}
          </Button>
        </>
      )}
    </div>
  );
}
