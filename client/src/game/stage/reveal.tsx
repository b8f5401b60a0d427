// The reveal: the term is shown, and each letter that it earns is asked and then marked as found or absent.
import { ComputerAsks } from "../../computer/asks.tsx";
import type { QuestionView } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { answerDelay, freshQuestions } from "../../room/suspense.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { AskedLetter, TermCard } from "../../ui/letters/lifting.tsx";
import { PlayedTerms } from "../twists/lightning.tsx";
import { hadSeveralTerms } from "../twists/progress.ts";
import { RoundReplay } from "./round_replay.tsx";
import { TeamMascot } from "./team_mascot.tsx";

const MOST_LARGE_ANSWERS = 2;

export function answerText({ count, positions, hint }: QuestionView): string {
  const where = positions.length ? t.game.positions(positions.map((position) => position + 1)) : "";
  if (hint) return where;
  return count ? `${t.game.found(count)}\n${where}`.trim() : t.game.absent;
}

export function Reveal() {
  const game = useGame();
  const client = useClient();
  const fresh = freshQuestions(game);
  const questions = fresh.filter(({ team }) => client.team(team).isPlayers);
  const computers = fresh.slice(questions.length);
  const { term, round } = game.last ?? {};
  const { free_letters } = client.room.settings.rules;
  const lifted = questions.filter(({ hint }) => !hint && !free_letters).map(({ letter }) => letter);
  const asking = (
    <>
      {questions.length > 0 && <TeamAsks questions={questions} />}
      {computers.length > 0 && (
        <ComputerAsks questions={computers} earlier={questions.length}>
          <Answers questions={computers} earlier={questions.length} />
        </ComputerAsks>
      )}
    </>
  );
  // The computer's speech, the rivals' guesses or a row of terms or hints fill the stage by themselves.
  const isRoomy = !computers.length && !client.room.side_guesses && !hadSeveralTerms(game) &&
    questions.length <= MOST_LARGE_ANSWERS;
  const isUnasked = isRoomy && !questions.length && game.phase === "reveal";
  return (
    <div
      class={classes("lifting", isRoomy && "roomy", isUnasked && "unasked")}
      style={{ "--term-length": term?.text.length }}
    >
      {hadSeveralTerms(game)
        ? <PlayedTerms played={game.last_turn} Drawing={RoundReplay} />
        : (
          <div class="exhibit">
            {term?.mode === "draw" && round != null && <RoundReplay round={round} />}
            {term && <TermCard term={term} lifted={lifted} lang={client.room.settings.lang} />}
          </div>
        )}
      {questions.length > 0 && computers.length > 0 ? <div class="both-ask">{asking}</div> : asking}
      {isUnasked && game.last && <TeamMascot team={game.last.team} />}
    </div>
  );
}

function TeamAsks({ questions }: { questions: QuestionView[] }) {
  const { teams } = useGame();
  const client = useClient();
  const [{ team, hint }] = questions;
  const letters = questions.map(({ letter }) => letter);
  const question = client.team(teams[team].target).voice.askAbout(letters);
  return (
    <>
      <p class="question">
        <TeamMascot team={team} />
        <span>{hint ? t.game.hint(team) : question}</span>
      </p>
      <Answers questions={questions} earlier={0} />
    </>
  );
}

function Answers({ questions, earlier }: { questions: QuestionView[]; earlier: number }) {
  const client = useClient();
  return (
    <div class="answers">
      {questions.map((question, index) => (
        <AskedLetter
          key={index}
          letter={question.letter}
          answer={answerText(question)}
          absent={!question.count}
          answerAfterMs={answerDelay(earlier + index)}
          lifts={client.team(question.team).isPlayers}
        />
      ))}
    </div>
  );
}
