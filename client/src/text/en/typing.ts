import type { typing as german } from "../de/typing.ts";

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
};
