import type { timeLimit as de } from "../de/time_limit.ts";
import { and, teams } from "./grammar.ts";

export const timeLimit: typeof de = {
  question: "How long have you got?",
  minutes: (n) => `${n} min`,
  none: "No limit",
  scarce: "If time runs out, the most letters win.",
  label: "Game time",
  left: (minutes) => `${minutes} min left`,
  lastRound: "Last round",
  oneMore: "There is time for another round!",
  quick: "You were quicker than expected.",
  lastAttempts: "Last attempts",
  thenAll: "Then every team has a last attempt.",
  thenYou: "Then you have a last attempt.",
  lettersDecide: "If nobody solves, the most letters win.",
  cracked: (solvers) =>
    `The ${and(solvers.map((team) => teams[team]))} have solved it! Solve yours to share the win.`,
  allWin: (winners) => `The ${and(winners.map((team) => teams[team]))} win!`,
  crackedNote: "Cracked at the last attempt.",
  leadingNote: "Time is up, and nobody found more letters.",
};
