import type { children as german } from "../de/children.ts";

export const children: typeof german = {
  child: "child",
  iAm: "I’m a kid",
  is: (name) => name ? `${name} is a kid` : "Is a kid",
  gets: (seconds) => seconds ? `Easier terms and ${seconds} seconds` : "Easier terms",
  card: (name) => `${name} gets a kids’ card`,
  cardForGuessers: (name) => `Kids are guessing, so ${name} gets a kids’ card`,
  time: (seconds) => `Big hourglass: ${seconds} seconds`,
  cracks: "Pick a word that kids know!",
  asPartner: "Would a kid know your term?",
};
