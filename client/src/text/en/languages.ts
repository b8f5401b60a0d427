import type { languages as german } from "../de/languages.ts";

export const languages: typeof german = {
  names: { de: "German", en: "English", fr: "French", es: "Spanish", other: "Another language" },
  needsList: "The game has no terms of its own in this language. Add a list under “Change”.",
  spelling: {
    de: "Q, X and Y are not allowed. Umlauts and ß become two letters.",
    en: "Q, X and Y are not allowed.",
    fr: "All 26 letters are allowed. Accents are dropped, and Œ becomes OE.",
    es: "All 26 letters are allowed. Accents are dropped, and Ñ becomes N.",
    other: "All 26 letters are allowed. Accents are dropped.",
  },
};
