// Dietrich, the raccoon whom the players face when the game itself is the rival. His name means a picklock.
import { and, teams } from "./grammar.ts";

const words = (n: number) => n === 1 ? "ein Wort" : `${n.toLocaleString("de")} Wörter`;

export const computer = {
  name: "Dietrich",
  entry: { name: "Zusammen gegen Dietrich", note: "Schon zu zweit: ihr gegen das Spiel" },
  against: "Gegen Dietrich",
  instead: "Oder startet gegen Dietrich.",
  offer: "Zu wenige für zwei Teams? Dann spielt zusammen gegen mich!",
  accept: "Gegen Dietrich spielen",
  needTwo: "Ihr braucht mindestens zwei: Eine Person tritt auf, die andere rät.",
  level: "Wie gut ist Dietrich?",
  levels: {
    easy: { name: "Leicht", line: "Gestatten, Dietrich. Ich knacke Wörter. Gleich nach dem Nickerchen." },
    normal: {
      name: "Mittel",
      line: "Gestatten, Dietrich. Ich knacke Wörter, und eures ist als Nächstes dran.",
    },
    hard: { name: "Schwer", line: "Gestatten, Dietrich. Vor mir war noch kein Wort sicher." },
  },
  steps: [
    "Ihr wählt ein Codewort, Dietrich versteckt seins.",
    "Begriff erraten? Ihr fragt nach einem Buchstaben. Sonst fragt er, manchmal auch extra.",
    "Knackt sein Wort, bevor er eures hat.",
  ],
  chooseNote: "Nehmt eins aus dem Wörterbuch. Je mehr Wörter ihm ähneln, desto länger sucht Dietrich.",
  notInDictionary: "Gegen Dietrich zählt nur, was im Wörterbuch steht. Nehmt ein anderes Wort.",
  hasWord: "Dietrich hat sein Wort versteckt",
  cracks: `sucht das Wort der\u00a0${teams[0]}`,
  isCracked: "suchen Dietrichs Wort",
  question: (letters: string[]) =>
    `${letters.length > 1 ? "Stecken" : "Steckt ein"} ${and(letters)} in Dietrichs Wort?`,
  attemptNote: "Wie heißt Dietrichs Wort? Ihr habt einen Versuch pro Zug und nichts zu verlieren.",
  asks: (letters: string[]) =>
    `${letters.length > 1 ? "Stecken" : "Steckt ein"} ${and(letters)} in eurem Wort?`,
  reasons: { missed: "für euren Patzer", foul: "für euer Foul", extra: "als Extrafrage" },
  fitting: (n: number) => `noch ${words(n)}`,
  counting: "zählt nach …",
  beat: (terms: number) => terms === 1 ? "Extrafrage nach diesem Zug" : `Extrafrage in ${terms} Zügen`,
  beatNext: "Extrafrage im nächsten Zug",
  record: (won: number, lost: number) => `Bilanz: ihr ${won}, ich ${lost}`,
  wins: "Dietrich gewinnt!",
  leads: "Dietrich liegt vorn",
  word: "Dietrichs Wort",
  deducible: (word: string, turn: number | null) =>
    turn === null
      ? `Für Dietrich war ${word} bis zuletzt nicht eindeutig.`
      : `Für Dietrich passte nach Zug ${turn} nur noch ${word}.`,
  rulesTitle: "Zusammen gegen Dietrich",
  rules: [
    [
      "Ein Team.",
      "Ab zwei Personen spielt ihr gemeinsam gegen das Spiel: Zug um Zug, ohne Sterne und ohne Klauen.",
    ],
    [
      "Die Wörter.",
      "Dietrich versteckt ein Alltagswort und antwortet ehrlich. Eures muss im Wörterbuch stehen.",
    ],
    [
      "Seine Fragen.",
      "Er fragt nach jedem Foul und jedem nicht erratenen Begriff, dazu alle paar Züge extra. Er kennt nur sein Notizblatt und das Wörterbuch. Ein listig gewähltes Wort lohnt sich also.",
    ],
    [
      "Letzter Versuch.",
      "Bevor er euer Wort nennt, dürft ihr noch einmal lösen. Irren kann er sich nur, wenn mehrere Wörter dieselben Buchstaben haben. Dann geht es weiter.",
    ],
  ],
};
