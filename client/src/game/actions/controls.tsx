// The one thing that this device can do now.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HoldUp, useMissing } from "../../host/hold_up.tsx";
import { type RoomClient, useClient, useGame } from "../../room/client.ts";
import { JoinLate } from "../../seats/join_late.tsx";
import { OwnRequests } from "../../seats/requests.tsx";
import { SideGuessField } from "../../side_guesses/own_guess.tsx";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Keypad } from "../../ui/letters/tiles.tsx";
import { Afterwards } from "./afterwards.tsx";
import { ChooseWords } from "./code_word.tsx";
import { Judge } from "./judge.tsx";
import { LastAttempt } from "./last_attempt.tsx";
import { PickPartner, PickTerm, Ready } from "./performer.tsx";
import { Prepare } from "./prepare.tsx";
import { Typing } from "./typing.tsx";

/** `step` stands in for the usual controls of the phase, unless the game is paused. */
export function Controls({ step: ownStep }: { step?: ComponentChildren }) {
  const game = useGame();
  const client = useClient();
  const { you, screen, teaching } = client;
  const waiting = client.ownRequests.length > 0;
  const watching = !you.seats.length && !screen && !teaching;
  const missing = useMissing();
  const heldUp = missing.some(({ role }) => role !== "newcomer");
  // The pressed button disappears with its step, so the focus moves to the next step for keyboards and screen
  // readers.
  const step = useRef<HTMLDivElement>(null);
  const hadFocus = step.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) step.current?.focus({ preventScroll: true });
  });
  return (
    <div class={classes("controls", heldUp && "held-up")}>
      <HoldUp missing={missing} />
      <OwnRequests />
      {watching && !waiting && <JoinLate label={t.seats.joinLate} main />}
      <SideGuessField />
      {/* Each step has controls of its own, even where they read like those of the last. */}
      <div class="step" key={game.moment} ref={step} tabIndex={-1}>
        {ownStep && !game.paused ? ownStep : <Step />}
      </div>
      <Typing />
    </div>
  );
}

function Step() {
  const game = useGame();
  const client = useClient();
  // While the stage plays an attempt, there is nothing to do. `turn.attempt` is set once it is shown to be
  // wrong.
  if (client.attempt && !game.turn.attempt) return null;
  if (game.paused) {
    const resume = client.seatMay("resume") ?? client.deviceMay("resume");
    return resume
      ? (
        <Button kind="main" icon="play" onClick={() => client.act({ type: "resume" }, resume.seat)}>
          {t.host.actions.resume}
        </Button>
      )
      : <p class="hint">{t.holdUp.resumes(whoResumes(client))}</p>;
  }
  const knower = client.you.seats.find(({ terms }) => terms.length);
  switch (game.phase) {
    case "choosing":
      return <ChooseWords />;
    case "preparing":
      return <Prepare />;
    case "last_attempt":
      return <LastAttempt />;
    case "picking": {
      const offer = client.seatMay("pick_term");
      return offer ? <PickTerm seat={offer.seat} /> : null;
    }
    case "partnering": {
      const offer = client.seatMay("pick_partner");
      return offer ? <PickPartner offer={offer} /> : null;
    }
    case "ready":
      return knower ? <Ready game={game} knower={knower} /> : null;
    case "performing":
    case "stealing":
      return knower ? <Judge game={game} term={knower.terms[0]} /> : null;
    case "drum_roll": {
      const back = client.seatMay("take_back") ?? client.deviceMay("take_back");
      return back
        ? (
          <Button icon="undo" onClick={() => client.act({ type: "take_back" }, back.seat)}>
            {t.play.takeBack}
          </Button>
        )
        : null;
    }
    case "asking": {
      const pick = client.seatMay("pick_letter");
      return pick
        ? (
          <Keypad
            letters={pick.choices}
            label={t.play.pickLetter}
            onPick={(letter) => client.act({ type: "pick_letter", letter }, pick.seat)}
          />
        )
        : null;
    }
    case "reveal": {
      const proceed = client.seatMay("proceed");
      const upNext = client.you.teams.some(({ team }) => team === game.turn.team) && !game.at_once;
      if (!proceed) return upNext ? <div class="reserved" /> : null;
      return (
        <Button icon="send" onClick={() => client.act({ type: "proceed" }, proceed.seat)}>
          {t.play.proceed}
        </Button>
      );
    }
    case "finished":
      return <Afterwards />;
  }
}

function whoResumes(client: RoomClient): string {
  const performer = client.room.awaited.find(({ role }) => role === "performer");
  return performer ? client.nameOf(performer.seats[0]) : client.hostName ?? t.holdUp.theHost;
}
