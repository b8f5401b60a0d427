// How the game spells. The server decides; this is for what a screen shows at once.
import { LANGUAGES } from "../../net/protocol.ts";
import type { TermLang } from "./languages.ts";

/** Takes the same steps as `spell` on the server. Both are held to `tests/spelling_cases.json`. */
export function spell(text: string, lang: TermLang): string {
  const letters = text.normalize("NFC").replace(/\P{L}/gu, "");
  const folded = writeOut(letters.normalize("NFKC").toLowerCase(), lang);
  return writeOut(folded.normalize("NFD"), lang).toUpperCase().replace(/[^A-Z]/g, "");
}

function writeOut(text: string, lang: TermLang): string {
  const table: Record<string, string> = LANGUAGES[lang].written_out;
  return [...text].map((character) => table[character] ?? character).join("");
}

/** A character of a word, and the letters that lift out of it. */
interface Source {
  character: string;
  lifts: string;
}

/** Splits a word after the last of these letters. Returns both parts, and the letters that were passed over. */
export function traceLetters(word: string, letters: string[], lang: TermLang) {
  const characters = [...word.normalize("NFC")];
  const spelled = characters.map((character) => spell(character, lang));
  const origin = (letter: string) => spelled.findIndex((each) => each.includes(letter));
  const end = Math.max(-1, ...letters.map(origin)) + 1;
  const start = characters.slice(0, end).map((character, at): Source => ({
    character,
    lifts: letters.filter((letter) => origin(letter) === at).join(""),
  }));
  const inOrder = [...new Set(spelled.join(""))];
  const last = Math.max(0, ...letters.map((letter) => inOrder.indexOf(letter)));
  const { alphabet } = LANGUAGES[lang];
  const passed = inOrder.slice(0, last).filter((each) => alphabet.includes(each) && !letters.includes(each));
  return { start, rest: characters.slice(end).join(""), passed };
}
