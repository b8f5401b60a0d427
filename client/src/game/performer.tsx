// The screens of whoever knows the term.
import type { ComponentChildren } from "preact";
import { Icon } from "../art/icons.tsx";
import type { OwnSeat, TermView } from "../net/protocol.ts";
import { useGame } from "../table.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { fitting } from "../ui/fit.ts";
import { HandOver, Hold } from "../ui/privacy.tsx";

function Term({ term, earns }: { term: TermView; earns?: boolean }) {
  const [, { room }] = useGame();
  return (
    <span class="term">
      <b lang={room.settings.lang} style={fitting(term.text)}>{term.text}</b>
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

function ToSeat({ seat, needed, children }: { seat: OwnSeat; needed: boolean; children: ComponentChildren }) {
  const [, table] = useGame(), name = table.name(seat.id);
  return (
    <HandOver needed={needed} team={seat.team} ask={t.privacy.toPlayer(name)} confirm={t.privacy.iAm(name)}>
      {children}
    </HandOver>
  );
}

export function PickTerm() {
  const [, table] = useGame(), seat = table.seatMay("pick_term")!.seat!;
  const pick = (index: number) => table.act({ type: "pick_term", index }, seat);
  if (!table.shared) {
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
    <ToSeat seat={seat} needed>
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
    </ToSeat>
  );
}

export function PickPartner() {
  const [, table] = useGame(), { seat, choices } = table.seatMay("pick_partner")!;
  return (
    <>
      <p class="hint">{t.play.pickPartner}</p>
      <div class="options">
        {table.room.seats.filter(({ id }) => choices.includes(id)).map(({ id, name, team }) => (
          <Button
            key={id}
            team={team}
            onClick={() => table.act({ type: "pick_partner", seat: id }, seat)}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Ready() {
  const [game, table] = useGame(), turn = table.seatMay("turn_hourglass");
  const partner = table.you.seats.find(({ id }) => id === game.round!.partner), seat = partner ?? turn!.seat!;
  const term = <Term term={seat.terms[0]} />;
  return (
    <ToSeat seat={seat} needed={table.shared && !!partner}>
      {table.shared ? <Hold large label={t.privacy.holdTerm}>{term}</Hold> : <div class="card">{term}</div>}
      <p class="hint">{turn ? t.play.memorise : t.play.partnerNote(table.name(game.turn.performer))}</p>
      {turn && (
        <Button
          kind="main"
          icon="hourglass"
          onClick={() => table.act({ type: "turn_hourglass" }, turn.seat)}
        >
          {game.round && table.room.settings.rules.hourglass ? t.play.turnHourglass : t.play.go}
        </Button>
      )}
    </ToSeat>
  );
}

export function Judge() {
  const [game, table] = useGame(), stealing = game.phase === "stealing", { time_up, open } = game.round!;
  const judge = table.seatMay("guessed"), foul = table.seatMay("foul"), ownUp = table.seatMay("partner_foul");
  const [term] = table.you.seats.find(({ terms }) => terms.length)!.terms;
  // In a room, a phone gets put down or waved about. Over a call, nobody else sees the screen.
  const alone = table.room.settings.setup === "call" && !table.shared;
  const byTeam = open && !stealing;
  const missed = () => table.act({ type: "missed" }, judge!.seat);
  return (
    <>
      {alone && (
        <div class="card slim">
          <Term term={term} />
        </div>
      )}
      <div class="row small">
        {!alone && (
          <Hold label={t.privacy.peek}>
            <Term term={term} />
          </Hold>
        )}
        {judge && !stealing && !time_up && (
          <Button kind="quiet" icon="flag" onClick={missed}>{t.play.giveUp}</Button>
        )}
        {foul && (
          <Button kind="quiet" onClick={() => table.act({ type: "foul" }, foul.seat)}>{t.play.foul}</Button>
        )}
        {ownUp && (
          <SureButton kind="quiet" onClick={() => table.act({ type: "partner_foul" }, ownUp.seat)}>
            {judge ? t.host.actions.partner_foul : t.play.foul}
          </SureButton>
        )}
      </div>
      {judge && (stealing || time_up || byTeam) && (
        <p class="hint">
          {stealing ? t.play.stealAsk(judge.choices[0]) : time_up ? t.play.inTime : t.play.whoGuessed}
        </p>
      )}
      {judge && (
        <div class={`options verdicts ${byTeam ? "by-team" : ""}`}>
          {(stealing || time_up) && (
            <Button icon="close" onClick={missed}>{stealing ? t.play.wrong : t.play.notGuessed}</Button>
          )}
          {judge.choices.map((team) => {
            const guessed = () => table.act({ type: "guessed", team }, judge.seat);
            return byTeam
              ? <Button key={team} kind="yes" team={team} onClick={guessed}>{t.teams[team]}</Button>
              : (
                <Button key={team} kind="yes" icon="check" onClick={guessed}>
                  {stealing ? t.play.right : t.play.guessed}
                </Button>
              );
          })}
        </div>
      )}
    </>
  );
}
