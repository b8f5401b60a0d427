// Getting ready to perform: the term, the partner and the hourglass.
import { useState } from "preact/hooks";
import { Icon } from "../../art/icons.tsx";
import type { OwnSeat, TermView } from "../../net/protocol.ts";
import { type GameIn, type SeatOffer, useClient } from "../../room/client.ts";
import { Balloon, ChildNote } from "../../seats/children.tsx";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { shrinkToFit } from "../../ui/fit.ts";
import { HandOver, Hold } from "../../ui/privacy.tsx";
import { TermText } from "../../ui/letters/term_text.tsx";
import { useHints } from "./hint.tsx";

export function Term({ term, earns, withHint }: { term: TermView; earns?: boolean; withHint?: boolean }) {
  const { room } = useClient();
  return (
    <span class="term">
      <b lang={room.settings.lang} style={shrinkToFit(term.text)}>
        <TermText term={term} />
      </b>
      {withHint && term.hint && <i class="term-hint">{term.hint}</i>}
      {term.open && (
        <small class="open">
          <Icon name="star" />
          {t.game.openRound}
        </small>
      )}
      {earns && <small>{term.earns ? t.play.earns([...term.earns]) : t.play.earnsChoice}</small>}
    </span>
  );
}

/** On a shared device it shows only while it is held. */
function SecretTerm({ term, withHint }: { term: TermView; withHint: boolean }) {
  const shown = <Term term={term} withHint={withHint} />;
  return useClient().shared
    ? <Hold large label={t.privacy.holdTerm}>{shown}</Hold>
    : <div class="card">{shown}</div>;
}

export function PickTerm({ seat }: { seat: OwnSeat }) {
  const client = useClient();
  const [withHints, hintButton] = useHints(seat.terms);
  const [taken, setTaken] = useState<number>();
  const pick = (index: number) =>
    seat.terms[index].modes.length ? setTaken(index) : client.act({ type: "pick_term", index }, seat);
  if (taken !== undefined && seat.terms[taken]) {
    const term = seat.terms[taken];
    return (
      <>
        <SecretTerm term={term} withHint={withHints} />
        <p class="hint">{t.modeChoice.ask}</p>
        <div class="mode-choice">
          {term.modes.map((mode) => (
            <button
              type="button"
              key={mode}
              class={`button mode-${mode}`}
              onClick={() => client.act({ type: "pick_term", index: taken, mode }, seat)}
            >
              <Icon name={mode} />
              <span>{t.modes[mode].name}</span>
            </button>
          ))}
        </div>
        <div class="row small">
          <Button kind="quiet" icon="undo" onClick={() => setTaken(undefined)}>
            {t.modeChoice.otherTerm}
          </Button>
          {hintButton}
        </div>
      </>
    );
  }
  if (!client.shared) {
    return (
      <>
        <p class="hint">{seat.terms.length > 1 ? t.play.pickTerm : t.play.takeTerm}</p>
        {seat.terms.map((term, index) => (
          <button
            type="button"
            key={index}
            class="card"
            onClick={() => pick(index)}
          >
            <Term term={term} earns withHint={withHints} />
          </button>
        ))}
        {hintButton}
      </>
    );
  }
  return (
    <>
      <p class="hint">{t.privacy.onlyFor(client.nameOf(seat.id))}</p>
      <Hold large label={t.privacy.holdCard}>
        <ol>
          {seat.terms.map((term, index) => (
            <li key={index}>
              <Term term={term} earns withHint={withHints} />
            </li>
          ))}
        </ol>
      </Hold>
      <div class="options">
        {seat.terms.map((_, index) => (
          <Button key={index} kind="yes" onClick={() => pick(index)}>{t.play.termNumber(index + 1)}</Button>
        ))}
      </div>
      {hintButton}
    </>
  );
}

export function PickPartner({ offer }: { offer: SeatOffer<"pick_partner"> }) {
  const client = useClient();
  const { seat, choices } = offer;
  const candidates = client.room.seats.filter(({ id }) => choices.includes(id));
  const byAdult = client.room.seats.some(({ id, child }) => id === seat.id && !child);
  return (
    <>
      <p class="hint">{t.play.pickPartner}</p>
      {byAdult && candidates.some(({ child }) => child) && <ChildNote text={t.children.asPartner} />}
      <div class="options">
        {candidates.map((partner) => (
          <Button
            key={partner.id}
            team={partner.team}
            onClick={() => client.act({ type: "pick_partner", seat: partner.id }, seat)}
          >
            {partner.name}
            <Balloon seat={partner} />
          </Button>
        ))}
      </div>
    </>
  );
}

/** `knower` is one of this device's seats, and it knows the term. */
export function Ready({ game, knower }: { game: GameIn<"ready">; knower: OwnSeat }) {
  const client = useClient();
  const turn = client.seatMay("turn_hourglass");
  const partner = client.you.seats.find(({ id }) => id === game.round.partner);
  const seat = partner ?? knower;
  const name = client.nameOf(seat.id);
  const [withHint, hintButton] = useHints(seat.terms);
  const advice = turn ? t.play.memorise : t.atOnce.waitForOthers;
  const start = client.room.settings.rules.hourglass ? t.play.turnHourglass : t.play.go;
  return (
    <HandOver
      needed={client.shared && !!partner}
      team={seat.team}
      ask={t.privacy.toPlayer(name)}
      confirm={t.privacy.iAm(name)}
    >
      <SecretTerm term={seat.terms[0]} withHint={withHint} />
      {hintButton}
      <p class="hint">{partner ? t.play.partnerNote(client.nameOf(game.turn.performer)) : advice}</p>
      {turn && (
        <Button
          kind="main"
          icon="hourglass"
          onClick={() => client.act({ type: "turn_hourglass" }, turn.seat)}
        >
          {game.at_once ? t.atOnce.readyToPerform : start}
        </Button>
      )}
    </HandOver>
  );
}
