// During a round: the term at a glance, and the buttons for the verdict.
import type { TermView } from "../../net/protocol.ts";
import { type GameIn, useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button, SureButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Hold } from "../../ui/privacy.tsx";
import { NextTerm } from "../twists/lightning.tsx";
import { hasAnotherTerm } from "../twists/progress.ts";
import { useHints } from "./hint.tsx";
import { Term } from "./performer.tsx";

export function Judge({ game, term }: { game: GameIn<"performing" | "stealing">; term: TermView }) {
  const client = useClient();
  const stealing = game.phase === "stealing";
  const { time_up, open } = game.round;
  const judge = client.seatMay("guessed");
  const foul = client.seatMay("foul");
  const partnerFoul = client.seatMay("partner_foul");
  // When people sit together, others may glimpse the term on a phone. Over a call, nobody else sees the
  // screen.
  const alone = client.room.settings.setup === "call" && !client.shared;
  const [withHint, hintButton] = useHints([term]);
  const byTeam = open && !stealing;
  const missed = () => client.act({ type: "missed" }, judge?.seat);
  // The performer may accept a typed steal that the server did not recognise as the term.
  const accept = stealing ? client.seatMay("accept_guess") : undefined;
  const answer = game.round.lines.find(({ id }) => accept?.choices.includes(id));
  const question = (team: number) => {
    if (answer) return t.play.stealAnswerAsk(answer.text);
    if (!stealing) return t.play.inTime;
    return time_up ? t.play.stealInTime(team) : t.play.stealAsk(team);
  };
  const guessed = (team: number) =>
    client.act(answer ? { type: "accept_guess", line: answer.id } : { type: "guessed", team }, judge?.seat);
  return (
    <>
      {!alone && (
        <NextTerm>
          <Term term={term} />
        </NextTerm>
      )}
      {alone && (
        <div class="card slim">
          <Term term={term} withHint={withHint} />
        </div>
      )}
      <div class="row small">
        {!alone && (
          <Hold label={t.privacy.peek}>
            <Term term={term} withHint />
          </Hold>
        )}
        {alone && hintButton}
        {judge && !stealing && !time_up && (
          <Button kind="quiet" icon="flag" onClick={missed}>
            {hasAnotherTerm(game) ? t.twists.pass : t.play.giveUp}
          </Button>
        )}
        {foul && (
          <Button kind="quiet" onClick={() => client.act({ type: "foul" }, foul.seat)}>{t.play.foul}</Button>
        )}
        {partnerFoul && (
          <SureButton
            kind="quiet"
            onClick={() => client.act({ type: "partner_foul" }, partnerFoul.seat)}
          >
            {judge ? t.host.actions.partner_foul : t.play.foul}
          </SureButton>
        )}
      </div>
      {/* "No" has its own row, so that no button moves when the hourglass runs out. */}
      {judge && (stealing || time_up) && (
        <div class="verdict-question">
          <p class="hint">{question(judge.choices[0])}</p>
          <Button icon="close" onClick={missed}>
            {time_up && !answer ? t.play.notGuessed : t.play.wrong}
          </Button>
        </div>
      )}
      {judge && byTeam && !time_up && <p class="hint">{t.play.whoGuessed}</p>}
      {judge && (
        <div class={classes("options verdicts", byTeam && "by-team")}>
          {judge.choices.map((team) =>
            byTeam
              ? (
                <Button key={team} kind="yes" team={team} onClick={() => guessed(team)}>
                  {t.teams[team]}
                </Button>
              )
              : (
                <Button key={team} kind="yes" icon="check" onClick={() => guessed(team)}>
                  {stealing ? t.play.right : t.play.guessed}
                </Button>
              )
          )}
        </div>
      )}
    </>
  );
}
