// The computer's questions during a reveal, with a remark and the reason why it may ask.
import type { ComponentChildren } from "preact";
import type { QuestionView } from "../net/protocol.ts";
import { useGame } from "../room/client.ts";
import { answerDelay } from "../room/suspense.ts";
import { t } from "../text/index.ts";
import { Line } from "./remarks.tsx";
import { Speech } from "./speech.tsx";

interface Props {
  questions: QuestionView[];
  /** How many answers the players get first. The computer waits until they are told. */
  earlier: number;
  /** The answers to its questions. */
  children: ComponentChildren;
}

export function ComputerAsks({ questions, earlier, children }: Props) {
  const { last, computer } = useGame();
  const guessed = last?.outcome === "guessed";
  const { missed, foul, extra } = t.computer.reasons;
  // The question that a missed term earns comes before the regular extra question.
  const reasons = guessed ? [extra] : [last?.outcome === "foul" ? foul : missed, extra];
  const enters = earlier ? answerDelay(earlier - 1) : 0;
  return (
    <div class="computer-asks" style={{ "--enters": `${enters}ms` }}>
      <Speech>
        {computer?.remark && <Line remark={computer.remark} />}{" "}
        <b>
          {t.computer.asks(questions.map(({ letter }) => letter))}
        </b>
        <small class="reasons">
          {questions.map(({ letter }, index) => <span key={letter}>{letter} {reasons[index]}</span>)}
        </small>
      </Speech>
      {children}
    </div>
  );
}
