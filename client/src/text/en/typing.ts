import type { typing as german } from "../de/typing.ts";
import { teams } from "./grammar.ts";

export const typing: typeof german = {
  guess: "Your guess",
  steal: "Guess for your team",
  clue: "Explain in writing",
  send: "Send",
  guesses: "Typed guesses",
  clues: "Explanation",
  noGuesses: "Guesses appear here.",
  nod: "That’s part of it!",
  accept: (text) => `Accept “${text}”`,
  near: "Close!",
  sendAnyway: "Send anyway",
  stealAnswered: (team) => `The ${teams[team]} have answered`,
};
