import type { computer as german } from "../de/computer.ts";
import { and, teams } from "./grammar.ts";

const words = (n: number) => n === 1 ? "one word" : `${n.toLocaleString("en")} words`;

export const computer: typeof german = {
  name: "Dietrich",
  entry: { name: "Together against Dietrich", note: "Two or more of you against the game" },
  against: "Against Dietrich",
  instead: "Or start against Dietrich.",
  offer: "Too few for two teams? Then join forces against me!",
  accept: "Play against Dietrich",
  needTwo: "It takes at least two: one to perform and one to guess.",
  level: "How good is Dietrich?",
  levels: {
    easy: { name: "Easy", line: "Dietrich, at your service. I crack words. Right after my nap." },
    normal: { name: "Normal", line: "Dietrich, at your service. I crack words, and yours is next." },
    hard: { name: "Hard", line: "Dietrich, at your service. No word has ever kept me out." },
  },
  steps: [
    "You choose a code word, and Dietrich hides his.",
    "Guess a term, and you ask about a letter. Miss, and he does. He gets extra questions too.",
    "Crack his word before he has yours.",
  ],
  chooseNote:
    "Dietrich has to crack it. It must be in the dictionary, and the more words resemble it, the longer he takes.",
  notInDictionary: "Against Dietrich, only a word in the dictionary counts. Choose another.",
  hasWord: "Dietrich has hidden his word",
  cracks: `hunts the ${teams[0]}’ word`,
  isCracked: "hunt Dietrich’s word",
  question: (letters) => `${letters.length > 1 ? "Are" : "Is"} ${and(letters)} in Dietrich’s word?`,
  attemptNote: "What is Dietrich’s word? You have one attempt per turn and nothing to lose.",
  asks: (letters) => `${letters.length > 1 ? "Are" : "Is"} ${and(letters)} in your word?`,
  reasons: { missed: "for your miss", foul: "for your foul", extra: "as an extra" },
  fitting: (n) => `${words(n)} left`,
  counting: "counting…",
  beat: (terms) => terms === 1 ? "extra question after this turn" : `extra question in ${terms} turns`,
  beatNext: "extra question next turn",
  record: (won, lost) => `Record: you ${won}, me ${lost}`,
  wins: "Dietrich wins!",
  leads: "Dietrich leads",
  word: "Dietrich’s word",
  deducible: (word, turn) =>
    turn === null
      ? `For Dietrich, ${word} was never the only fit.`
      : `For Dietrich, only ${word} fitted after turn ${turn}.`,
  rulesTitle: "Together against Dietrich",
  rules: [
    [
      "One team.",
      "Two or more of you play together against the game: turn after turn, with no stars and no steals.",
    ],
    ["The words.", "Dietrich hides an everyday word and answers honestly. Yours must be in the dictionary."],
    [
      "His questions.",
      "He gets one for each missed term and each foul, and an extra one every few turns. All he knows is his sheet and the dictionary, so a sly word pays.",
    ],
    [
      "Last attempt.",
      "Before he names your word, you may try his once more. He can only be wrong when several words share their letters. Then play goes on.",
    ],
  ],
};
