// The term is shown, each letter is asked, and then it is stamped or struck.
import { Speech } from "../../computer/speech.tsx";
import type { QuestionView } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { answerDelay, freshQuestions } from "../../room/suspense.ts";
import { t } from "../../text/index.ts";
import { AskedLetter, TermCard } from "../../ui/lifting.tsx";
import { RoundReplay } from "./round_replay.tsx";
import { TeamMascot } from "./team_mascot.tsx";

export function answerText({ count, positions, hint }: QuestionView): string {
  const where = positions.length ? t.game.positions(positions.map((position) => position + 1)) : "";
  if (hint) return where;
  return count ? `${t.game.found(count)}\n${where}`.trim() : t.game.absent;
}

export function Reveal() {
  const game = useGame();
  const questions = freshQuestions(game).filter(({ team }) => team !== game.computer?.team);
  const computers = game.last?.computer_questions ?? [];
  const { term, round } = game.last ?? {};
  const { free_letters } = useClient().room.settings.rules;
  const lifted = questions.filter(({ hint }) => !hint && !free_letters).map(({ letter }) => letter);
  const asking = (
    <>
      {questions.length > 0 && <TeamAsks questions={questions} />}
      {computers.length > 0 && <ComputerAsks questions={computers} earlier={questions.length} />}
    </>
  );
  return (
    <div class="lifting">
      <div class="exhibit">
        {term?.mode === "draw" && round != null && <RoundReplay round={round} />}
        {term && <TermCard term={term} lifted={lifted} />}
      </div>
      {questions.length > 0 && computers.length > 0 ? <div class="both-ask">{asking}</div> : asking}
    </div>
  );
}

function TeamAsks({ questions }: { questions: QuestionView[] }) {
  const { teams, computer } = useGame();
  const [{ team, hint }] = questions;
  const letters = questions.map(({ letter }) => letter);
  const question = computer ? t.computer.question(letters) : t.game.question(letters, teams[team].target);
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

/** It waits for the `earlier` answers, which are the players'. */
function ComputerAsks({ questions, earlier }: { questions: QuestionView[]; earlier: number }) {
  const { last, played } = useGame();
  const guessed = last?.outcome === "guessed";
  const remarks = guessed ? t.computer.onBeat : t.computer.onMiss;
  const { missed, foul, extra } = t.computer.reasons;
  // The question for a miss comes before the extra one.
  const reasons = guessed ? [extra] : [last?.outcome === "foul" ? foul : missed, extra];
  const enters = earlier ? answerDelay(earlier - 1) : 0;
  return (
    <div class="computer-asks" style={{ "--enters": `${enters}ms` }}>
      <Speech>
        {remarks[played % remarks.length]}{" "}
        <b>
          {t.computer.asks(questions.map(({ letter }) => letter))}
        </b>
        <small class="reasons">
          {questions.map(({ letter }, index) => <span key={letter}>{reasons[index]}: {letter}</span>)}
        </small>
      </Speech>
      <Answers questions={questions} earlier={earlier} />
    </div>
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
          lifts={!client.isComputer(question.team)}
        />
      ))}
    </div>
  );
}
