import { and, teams } from "./grammar.ts";

export const timeLimit = {
  question: "Wie viel Zeit habt ihr?",
  minutes: (n: number) => `${n} Min.`,
  none: "Egal",
  scarce: "Reicht die Zeit nicht, zählen die meisten Buchstaben.",
  label: "Spielzeit",
  left: (minutes: number) => `noch ${minutes} Min.`,
  lastRound: "Letzte Runde",
  oneMore: "Es reicht noch für eine Runde!",
  quick: "Ihr wart schneller als gedacht.",
  lastAttempts: "Letzte Versuche",
  thenAll: "Danach hat jedes Team einen letzten Versuch.",
  thenYou: "Danach habt ihr einen letzten Versuch.",
  lettersDecide: "Löst niemand, zählen die meisten Buchstaben.",
  cracked: (solvers: number[]) =>
    `Die ${and(solvers.map((team) => teams[team]))} haben gelöst! Wer es auch schafft, gewinnt mit.`,
  allWin: (winners: number[]) => `Die ${and(winners.map((team) => teams[team]))} gewinnen!`,
  crackedNote: "Geknackt im letzten Versuch.",
  leadingNote: "Die Zeit ist um, und niemand hat mehr Buchstaben gefunden.",
};
