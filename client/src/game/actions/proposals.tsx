// Team-mates see the words that each has in mind for the code word, and can take one up.
import { WORD_LENGTH } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { useTimeout } from "../../ui/timers.ts";

/** A word is proposed only after a pause in typing, because eight letters may be the start of a longer word. */
const TYPING_PAUSE_MS = 500;

interface Props {
  team: number;
  /**
   * The letters in this device's field. Exactly eight are proposed to the team; any other number withdraws
   * the proposal.
   */
  letters: string;
  onPick(word: string): void;
}

export function Proposals({ team, letters, onPick }: Props) {
  const client = useClient();
  const seat = client.seatMay("propose_word", team)?.seat;
  const sharing = seat && client.members(team).length > client.you.seats.length;
  const text = letters.length === WORD_LENGTH ? letters : "";
  // A refused proposal is ignored. The player learns what is wrong when they choose the word.
  const propose = () => client.send({ type: "propose_word", text }, seat);
  const { proposals } = client.you.teams[0];
  const proposed = proposals.find((proposal) => proposal.seat === seat?.id)?.word ?? "";
  useTimeout(propose, sharing && text !== proposed ? TYPING_PAUSE_MS : null, [letters, proposed]);
  if (!sharing) return null;

  const words = [...new Set(proposals.map(({ word }) => word))];
  const backers = (word: string) =>
    proposals.filter((each) => each.word === word).map(({ seat }) => client.nameOf(seat));
  return (
    <div class="proposals" role="group" aria-label={t.word.proposals}>
      {!words.length && <p class="note">{t.word.noProposals}</p>}
      {words.map((word) => (
        <button
          type="button"
          key={word}
          aria-pressed={word === letters}
          onClick={() => onPick(word)}
        >
          <b>{word}</b> <small>{backers(word).join(", ")}</small>
        </button>
      ))}
    </div>
  );
}
