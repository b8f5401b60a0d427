import { terms } from "./grammar.ts";

export const termTexts = {
  guestWords: {
    allow: "Begriffe der Gäste",
    allowNote: (most: number) => `Alle werfen heimlich bis zu ${most} in den Topf`,
    count: (n: number) => n ? `${terms(n)} im Topf` : "Noch nichts im Topf",
    callToAdd: "Werft am Handy eigene dazu!",
    title: "Dein Begriff für heute?",
    titleShared: "Wer hat Begriffe für den Topf?",
    onlyFor: (name: string) => `Nur für ${name}`,
    invitation: (most: number) => `Wirf bis zu ${most} in den Topf, sie kommen früh dran.`,
    secret: "Bis dahin siehst nur du sie.",
    inClass: "Bis dahin kennt sie außer dir nur die Lehrkraft.",
    field: "Dein Begriff",
    full: "Danke, mehr passen nicht in den Topf.",
    closed: "Die Lehrkraft nimmt gerade keine Begriffe an.",
    struck: "Von der Lehrkraft gestrichen",
    withdraw: (term: string) => `„${term}“ zurücknehmen`,
    review: "Begriffe der Gäste prüfen (nicht am Beamer)",
    reviewNote:
      "Gestrichene Begriffe werden nicht gespielt. Schließt du den Raum ab, kommen keine neuen dazu.",
    strike: (term: string) => `„${term}“ streichen`,
    restore: (term: string) => `„${term}“ doch erlauben`,
  },
  played: {
    title: "Alle Begriffe",
    none: "In diesem Spiel kam kein Begriff dran.",
    summary: (guessed: number, all: number) => `Erraten: ${guessed} von ${all}`,
    columns: ["Begriff", "Art", "Erraten", "Zeit"],
    results: { guessed: "ja", stolen: "geklaut", missed: "nein" },
    saveTable: "Tabelle als CSV speichern",
    makeList: (n: number) => `Neue Liste: ${n} nicht ${n === 1 ? "erratener Begriff" : "erratene Begriffe"}`,
    filledUp: (least: number, n: number) =>
      `Eine Liste braucht ${least} Begriffe. ${
        n === 1 ? "Der schwerste erratene kommt" : `Die ${n} schwersten erratenen kommen`
      } dazu.`,
    tooFew: (least: number) => `Eine neue Liste gibt es ab ${least} gespielten Begriffen.`,
    listTitle: (date: string) => `Zum Üben, ${date}`,
    listSaved: (title: string) => `„${title}“ steht jetzt unter „Meine Listen“.`,
  },
};
