import { teams } from "./grammar.ts";

export const typing = {
  guess: "Deine Antwort",
  steal: "Antwort für dein Team",
  clue: "Schriftlich erklären",
  send: "Senden",
  guesses: "Getippte Antworten",
  clues: "Erklärung",
  noGuesses: "Hier erscheinen die Antworten.",
  nod: "Ein Teil stimmt!",
  accept: (text: string) => `„${text}“ gelten lassen`,
  near: "Nah dran!",
  sendAnyway: "Trotzdem senden",
  stealAnswered: (team: number) => `Die ${teams[team]} haben geantwortet`,
};
