// The reveal of all teams' terms and letters, side by side.
import type { PlayedTurnView, QuestionView } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { TermCard } from "../../ui/letters/lifting.tsx";
import { toldAnswers } from "../stage/moods.ts";
import { answerText } from "../stage/reveal.tsx";
import { RoundReplay } from "../stage/round_replay.tsx";
import { FoundLetters } from "../team/found_letters.tsx";
import { Booth } from "./booth.tsx";
import { playedBy, useGameAtOnce } from "./moment.ts";

/** A player's own team comes first, and is the only one to show its drawing. */
export function Results() {
  const game = useGameAtOnce();
  const own = useClient().you.teams[0]?.team;
  const teams = [...game.teams.keys()].sort((one, other) => Number(other === own) - Number(one === own));
  const several = game.last_turn.some(({ encore }) => encore);
  return (
    <ul
      class={classes(
        `booths results of-${teams.length}`,
        own !== undefined && "own-first",
        several && "several-terms",
      )}
    >
      {teams.map((team) => <Result key={team} team={team} inFull={own === undefined || team === own} />)}
    </ul>
  );
}

function Result({ team, inFull }: { team: number; inFull: boolean }) {
  const game = useGameAtOnce();
  const { room } = useClient();
  const played = playedBy(game, team);
  const { term, round, performer = null } = played[played.length - 1] ?? {};
  const drawn = term?.mode === "draw" && round != null && !room.hidden_drawings.includes(round);
  return (
    <Booth team={team} performer={performer}>
      {inFull && drawn && <RoundReplay round={round} />}
      {played.map((each) => <PlayedTerm key={each.round} played={each} />)}
      <div class="asked-letters">
        {played.flatMap((each) =>
          (each.questions ?? []).map((question, index) => (
            <Answer
              key={`${each.round} ${index}`}
              question={question}
              extra={!!each.first && index >= room.settings.rules.letters_per_term}
            />
          ))
        )}
      </div>
      {inFull && <FoundLetters team={game.teams[team]} />}
    </Booth>
  );
}

function PlayedTerm({ played: { term, questions = [] } }: { played: PlayedTurnView }) {
  const { rules, lang } = useClient().room.settings;
  const lifted = questions.filter(({ hint }) => !hint && !rules.free_letters).map(({ letter }) => letter);
  if (!term) return null;
  // A booth is narrow, so the type shrinks until the longest word fits into one line.
  const longest = Math.max(...term.text.split(" ").map((word) => word.length));
  return (
    <div class="played-term" style={{ "--letters": longest }}>
      <TermCard term={term} lifted={lifted} lang={lang} />
    </div>
  );
}

/** `extra` marks the letter that the team has earned by being the quickest. */
function Answer({ question, extra }: { question: QuestionView; extra: boolean }) {
  const told = toldAnswers(useGameAtOnce()).includes(question);
  const absent = told && !question.count;
  const answer = absent || question.hint ? answerText(question) : t.atOnce.found(question.count);
  return (
    <div class={classes("answer", absent && "struck", told && "told")}>
      <span class="tile" role="img" aria-label={question.letter}>
        <b data-letter={question.letter} />
      </span>
      {extra && <b class="extra">{t.atOnce.extra}</b>}
      {told && <b class={classes("stamp", absent && "absent")}>{answer}</b>}
    </div>
  );
}
