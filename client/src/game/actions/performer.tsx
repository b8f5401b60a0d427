// Getting ready to perform: the term, the partner and the hourglass.
import { Icon } from "../../art/icons.tsx";
import type { OwnSeat, TermView } from "../../net/protocol.ts";
import { type GameIn, type SeatOffer, useClient } from "../../room/client.ts";
import { Balloon, ChildNote } from "../../seats/children.tsx";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { shrinkToFit } from "../../ui/fit.ts";
import { HandOver, Hold } from "../../ui/privacy.tsx";
import { TermText } from "../../ui/letters/term_text.tsx";

export function Term({ term, earns }: { term: TermView; earns?: boolean }) {
  const { room } = useClient();
  return (
    <span class="term">
      <b lang={room.settings.lang} style={shrinkToFit(term.text)}>
        <TermText term={term} />
      </b>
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

export function PickTerm({ seat }: { seat: OwnSeat }) {
  const client = useClient();
  const pick = (index: number) => client.act({ type: "pick_term", index }, seat);
  if (!client.shared) {
    return (
      <>
        <p class="hint">{t.play.pickTerm}</p>
        {seat.terms.map((term, index) => (
          <button
            type="button"
            key={index}
            class="card"
            onClick={() => pick(index)}
          >
            <Term term={term} earns />
          </button>
        ))}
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
              <Term term={term} earns />
            </li>
          ))}
        </ol>
      </Hold>
      <div class="options">
        {seat.terms.map((_, index) => (
          <Button key={index} kind="yes" onClick={() => pick(index)}>{t.play.termNumber(index + 1)}</Button>
        ))}
      </div>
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
  const term = <Term term={seat.terms[0]} />;
  const advice = turn ? t.play.memorise : t.atOnce.waitForOthers;
  const start = client.room.settings.rules.hourglass ? t.play.turnHourglass : t.play.go;
  return (
    <HandOver
      needed={client.shared && !!partner}
      team={seat.team}
      ask={t.privacy.toPlayer(name)}
      confirm={t.privacy.iAm(name)}
    >
      {client.shared ? <Hold large label={t.privacy.holdTerm}>{term}</Hold> : <div class="card">{term}</div>}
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
