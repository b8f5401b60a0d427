import type { Honours } from "../shapes.ts";
import { and, teams, times } from "./grammar.ts";

const seconds = (n: number) => `${n.toLocaleString("de")}\u00a0s`;
const has = (holders: number) => holders > 1 ? "haben" : "hat";

const honours: Honours = {
  comeback: {
    title: "Aufholjagd",
    line: (who, { figure }) => `Die ${who} lagen schon ${figure} Buchstaben zurück`,
  },
  hunch: {
    title: "Spürnasen",
    line: (who, { text, figure }) => `Die ${who} kamen mit ${figure} von 8 Buchstaben auf ${text}`,
  },
  best_performer: {
    title: "Bühnentalent",
    line: (who, { figure, out_of }, holders) =>
      `${who} ${has(holders)} ${figure} von ${out_of} Begriffen rübergebracht`,
  },
  fastest_term: {
    title: "Schnellster Begriff",
    line: (who, { text, figure }) => `${who} mit „${text}“ in ${seconds(figure)}`,
  },
  best_thief: {
    title: "Meisterdiebe",
    line: (who, { figure }) => `Die ${who} haben ${figure} Begriffe geklaut`,
  },
  most_firsts: {
    title: "Nase vorn",
    line: (who, { figure }) => `Die ${who} waren ${times(figure)} am schnellsten`,
  },
  all_rounder: {
    title: "Multitalent",
    line: (who, _, holders) =>
      `${who} ${holders > 1 ? "können" : "kann"} alles: Zeichnen, Erklären und Pantomime`,
  },
  longest_streak: {
    title: "Siegesserie",
    line: (who, { figure }) => `Die ${who} haben ${figure} Begriffe in Folge erraten`,
  },
  slowest_term: {
    title: "Zitterpartie",
    line: (who, { text, figure }, holders) =>
      `${who} ${has(holders)} „${text}“ nach ${seconds(figure)} doch noch geschafft`,
  },
  best_question: {
    title: "Volltreffer",
    line: (who, { text, figure }) => `Die ${who} fanden mit einer Frage ${times(figure)} das ${text}`,
  },
};

export const recap = {
  end: {
    cracked: (team: number) => `Die ${teams[team]} gewinnen!`,
    crackedNote: (turn: number) => `Geknackt im ${turn}. Zug.`,
    leading: (leaders: number[]) => `Die ${and(leaders.map((team) => teams[team]))} liegen vorn`,
    leadingNote: "Niemand hat mehr Buchstaben gefunden.",
    level: "Unentschieden",
    levelNote: "Alle haben gleich viele Buchstaben gefunden.",
    whoGoesOn: (host?: string) => `${host ?? "Die Spielleitung"} kann eine Revanche starten.`,
    wordOf: (team: number) => `Das Wort der ${teams[team]}`,
    tally: "Siege heute:",
    wins: (n: number) => `${n} ${n === 1 ? "Sieg" : "Siege"}`,
    rematch: "Revanche",
    lobby: "Zur Lobby",
  },
  recap: {
    title: "Rückblick",
    finale: "Finale",
    acts: { words: "Wörter", awards: "Preise", gallery: "Galerie", race: "Verlauf" },
    race: "Das Rennen um die Buchstaben",
    turn: "Zug",
    whenClear: "Ab wann war es klar?",
    deducible: (team: number, word: string, turn: number | null) =>
      turn === null
        ? `Für die ${teams[team]} war ${word} bis zuletzt nicht eindeutig.`
        : `Für die ${teams[team]} passte nach Zug ${turn} nur noch ${word}.`,
    and,
    others: (n: number) => `${n} weitere`,
    awards: "Preise",
    honours,
    gallery: "Galerie",
    galleryNote: "Tippe auf ein Bild und sieh zu, wie es entsteht.",
    replay: (term: string) => `„${term}“ abspielen`,
    holdToSave: "Nichts gespeichert? Dann halte das Bild gedrückt.",
    save: "Als Bild speichern",
  },
};
