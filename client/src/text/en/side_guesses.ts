import type { sideGuesses as german } from "../de/side_guesses.ts";
import { and, times } from "./grammar.ts";

export const sideGuesses: typeof german = {
  title: "Secret guesses",
  prompt: { title: "Play along in secret!", line: "One guess, just for glory. Don’t call out!" },
  field: "Your secret guess",
  own: {
    sealed: "Locked in, and still secret",
    right: "Right, you had it!",
    wrong: "Not this time.",
    late: "Right, but it was already out.",
    own: "Right, but the term was your own.",
  },
  hadIt: (names) => `${and(names)} secretly had it!`,
  nobodyHadIt: "Guessed in secret, and missed:",
  award: { title: "Mind reader", line: (who, n) => `${who}, secretly right ${times(n)}` },
};
