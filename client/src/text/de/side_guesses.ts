import { and, times } from "./grammar.ts";

export const sideGuesses = {
  title: "Heimlich mitgeraten",
  prompt: { title: "Rate heimlich mit!", line: "Eine Antwort, für die Ehre. Nicht reinrufen!" },
  field: "Deine geheime Antwort",
  own: {
    sealed: "Eingeloggt, noch geheim",
    right: "Richtig, du hast es gewusst!",
    wrong: "Das war es leider nicht.",
    late: "Richtig, aber da war es schon raus.",
    own: "Richtig, aber der Begriff war von dir.",
  },
  hadIt: (names: string[]) => `${and(names)} ${names.length > 1 ? "haben" : "hat"} es heimlich gewusst!`,
  nobodyHadIt: "Heimlich mitgeraten, aber daneben:",
  award: { title: "Spürnase", line: (who: string, n: number) => `${who}, ${times(n)} heimlich gewusst` },
};
