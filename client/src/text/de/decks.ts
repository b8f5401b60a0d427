import type { ListErrors, ListWarnings } from "../shapes.ts";
import { terms } from "./grammar.ts";

const errors: ListErrors = {
  too_large: (mb) => `Die Datei ist größer als ${mb} MB.`,
  workbook_too_large: (mb) =>
    `Die Tabelle ist zu groß (entpackt höchstens ${mb} MB). Speichere nur die Begriffe.`,
  too_many_terms: (n) => `Das sind mehr als ${n} Begriffe.`,
  term_too_long: (term) => `Ein Begriff darf höchstens 60 Zeichen haben: „${term}“`,
  too_few_terms: (n) => `Zum Spielen braucht ihr mindestens 6 Begriffe, hier sind es ${n}.`,
  no_terms: () => "In der Liste steht kein Begriff.",
  not_a_list: (kind) =>
    kind.startsWith("binary")
      ? "Das lässt sich nicht als Text lesen. Speichere die Liste als „CSV UTF-8“ oder .xlsx."
      : `Das ist keine Liste (${kind}). Nimm Text, CSV, JSON, .xlsx oder .ods.`,
  damaged: (cause) => {
    if (cause === "password") return "Die Datei hat ein Passwort. Speichere eine Kopie ohne.";
    if (cause === "backup") {
      return "Das ist eine Sicherung aller Listen. Öffne sie unter „Meine Listen“ mit „Sicherung einlesen“.";
    }
    if (cause === "date") {
      return "In einer Zelle steht ein unmögliches Datum oder eine unmögliche Dauer. Lösche sie oder formatiere sie als Text.";
    }
    return `Die Datei ist beschädigt (${cause}).`;
  },
  ambiguous_column: () => "Wo stehen die Begriffe?",
  ambiguous_sheet: () => "Die Datei enthält mehrere Listen. Welche soll es sein?",
  unknown_column: (name) => `Eine Spalte „${name}“ gibt es nicht.`,
  cannot_open: () => "Die Datei lässt sich nicht öffnen.",
  not_a_backup: () =>
    "Das ist keine Sicherung von Codewort. Eine Datei mit Begriffen öffnest du über „Neue Liste“.",
  newer_backup: () => "Diese Sicherung stammt aus einer neueren Version. Aktualisiere erst Codewort.",
  damaged_backup: (cause) =>
    `Die Sicherung ist beschädigt oder unvollständig (${cause}). Deine Listen bleiben, wie sie sind.`,
};

const warnings: ListWarnings = {
  too_few_terms: errors.too_few_terms,
  unknown_mode: (mode) => `„${mode}“ heißt nicht Zeichnen, Erklären oder Darstellen. Hier gilt freie Wahl.`,
  unknown_open: (text) => `„${text}“ ist weder Ja noch Nein. Diese Begriffe bekommen keinen Stern.`,
  no_header: (text) => `„${text}“ in der ersten Zeile zählt als Begriff, nicht als Überschrift.`,
  every_cell: (text) => `Jede Zelle zählt als Begriff, zum Beispiel „${text}“.`,
  not_split: (text) => `Begriffe wie „${text}“ wurden nicht aufgeteilt.`,
  extra_cells: (text) => `Zellen ohne Überschrift wie „${text}“ zählen nicht mit.`,
  sheet_ignored: (name) => `Das Blatt „${name}“ zählt nicht mit.`,
};

const forLearners = (language: string, hints: string) =>
  `${language} A1 und A2, mit ${hints} Übersetzung. Von einer KI geschrieben, von keiner Lehrkraft geprüft.`;

export const decks = {
  decks: {
    title: "Begriffe",
    terms,
    notes: {
      "de-standard": "Für alle ab 12",
      "en-standard": "Englisch, für alle ab 12",
      "de-kinder": "Ab 7 Jahren",
      "en-kids": "Englisch, ab 7 Jahren",
      "de-knifflig": "Redensarten, Abstraktes und Absurdes",
      "en-tricky": "Englische Redensarten, Abstraktes und Absurdes",
      "de-pop": "Film, Musik, Spiele, Sport und Internet",
      "en-pop": "Englisch: Film, Musik, Spiele, Sport und Internet",
      "de-learner": forLearners("Deutsch", "englischer"),
      "en-learner": forLearners("Englisch", "deutscher"),
      "fr-learner": forLearners("Französisch", "deutscher und englischer"),
      "es-learner": forLearners("Spanisch", "deutscher und englischer"),
    } as Record<string, string>,
    own: "Eigene Begriffe",
    atMost: (most: number) => `Mehr als ${most} Listen auf einmal gehen nicht. Schalte erst eine aus.`,
    atLeastOne: "Ohne Begriffe geht es nicht. Schalte erst andere ein.",
    export: (title: string) => `„${title}“ als CSV speichern`,
    onlyHere: "Nur in diesem Raum",
    print: "Zum Ausdrucken",
    unprintable: (count: number, examples: string[]) =>
      `Emoji und manche Schriften werden als Kästchen gedruckt. Das betrifft ${
        count === 1 ? "einen Begriff" : `${count} Begriffe`
      }: ${examples.join(", ")}${count > examples.length ? " …" : ""}`,
    printNote: "Das ganze Spiel mit diesen Begriffen: Karten, Notizblätter, Spielplan, Würfel und Regeln.",
  },
  hints: { show: "Hinweis zeigen", hide: "Hinweis verbergen" },
  modeChoice: {
    free: "Freie Wahl",
    ask: "Wie trittst du damit auf?",
    otherTerm: "Zurück",
    picking: (name: string) => `${name} wählt einen Begriff und die Art des Auftritts.`,
    allPerform: "Alle treten auf!",
  },
  lists: {
    errors,
    warnings,
    skips: { comment: "Kommentar", title: "Titel", header: "Überschrift", no_term: "kein Begriff" },
    paste: "Begriffe eintippen oder einfügen",
    example: "Klassenfahrt\nOmas Käsekuchen\nLuftgitarre*",
    shapes:
      "Mindestens sechs: untereinander, mit Kommas oder als Tabelle. Ein * dahinter heißt Offene Runde.",
    read: "Weiter",
    upload: "Datei wählen (Text oder Tabelle)",
    column: (key: string) => {
      if (key === "all") return "Alles";
      if (key === "keys") return "Die Namen der Listen";
      return key === "lines" ? "Jede Zeile ist ein Begriff" : `Spalte ${key}`;
    },
    understood: (n: number) => `${terms(n)} erkannt`,
    dealing: "Die Karten entstehen …",
    dealtMode: (mode: string) => `${mode} (automatisch)`,
    garbled: (term: string) =>
      `In Begriffen wie „${term}“ sind wohl die Umlaute kaputt. Das passiert mit Excel für Mac. Speichere die Datei dort als „CSV UTF-8“.`,
    noMime: "Ihr spielt ohne Darstellen. Solche Begriffe werden gezeichnet oder erklärt.",
    headword: "Stichwort",
    headwordOf: (term: string) => `Stichwort für „${term}“`,
    allFields: "Alle Stichwörter und Hinweise zeigen",
    hint: "Hinweis",
    hintOf: (term: string) => `Hinweis für „${term}“`,
    freeNote: "Freie Wahl heißt: Wer auftritt, entscheidet selbst, wie.",
    many: {
      open: "Art für mehrere festlegen",
      all: "Alle",
      withArticle: "Alle mit Artikel",
      none: "Keine",
      tickSome: "Hake Begriffe an und wähle dann ihre Art.",
      ticked: (n: number) => `Art für ${terms(n)}:`,
      changed: (n: number, way: string) => `${terms(n)} auf „${way}“ gestellt.`,
      done: "Fertig",
    },
    otherScript:
      "Diese Begriffe haben keine lateinischen Buchstaben und können deshalb keine einbringen. Wer einen errät, wählt den Buchstaben frei.",
    someOtherScript: (n: number) =>
      `Ohne lateinische Buchstaben: ${terms(n)}. Wer so einen errät, wählt den Buchstaben frei.`,
    otherLanguage:
      "Hier gibt es kein Wörterbuch, und Artikel zählen mit. Trage Stichwörter bei Bedarf selbst ein.",
    roomWillSwitch: (name: string) => `Der Raum wechselt zu „${name}“, auch für die Codewörter.`,
    roomSwitched: (name: string) => `Sprache der Begriffe und Codewörter: ${name}`,
    headwordNote: "Nur das Stichwort zählt: bei „die Birne, -n“ also Birne.",
    faults: {
      empty: "Das ist kein Begriff und wird nicht gespielt.",
      doubled: "Steht schon weiter oben und zählt nur einmal.",
      too_long: "Zu lang: Mehr als 60 Zeichen gehen nicht.",
    },
    toTooLong: (n: number) => `Begriff ${n} ist zu lang`,
    language: "Sprache der Begriffe",
    save: "Speichern",
    discard: "Verwerfen",
    starred: "Stern",
    duplicates: (n: number) => `${n} doppelt`,
    skipped: (n: number) => `${n} übersprungen`,
    line: (n: number) => `Zeile ${n}`,
    title: "Name der Liste",
    term: (n: number) => `Begriff ${n}`,
    modeOf: (term: string) => `Art für „${term}“`,
    anyMode: "Automatisch",
    drop: (term: string) => `„${term}“ entfernen`,
    page: "Seite",
    addTerm: "Begriff ergänzen",
    other: "Andere Liste",
    mix: "Dazumischen",
    alone: "Nur diese spielen",
  },
};
