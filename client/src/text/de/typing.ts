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
};
