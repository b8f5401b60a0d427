const lists = (n: number) => n === 1 ? "einer Liste" : `${n} Listen`;

export const myLists = {
  title: "Meine Listen",
  none: "Vokabeln, Insider, Lieblingswörter: Leg eine Liste an und spiel sie, so oft du willst.",
  howToPlay: "Starte ein neues Spiel und schalte deine Liste dort unter „Begriffe“ ein.",
  add: "Neue Liste",
  edit: (title: string) => `„${title}“ bearbeiten`,
  more: (title: string) => `Mehr zu „${title}“`,
  draft: "Änderungen nicht gespeichert",
  newDraft: "Deine angefangene Liste ist noch nicht gespeichert. Mit dem Knopf darüber geht es weiter.",
  draftIsOlder: "Die Liste wurde inzwischen woanders geändert. Deine Fassung wird eine eigene Liste.",
  rename: "Umbenennen",
  copy: "Kopie anlegen",
  copyEnding: "Kopie",
  export: "Als CSV speichern",
  delete: "Liste löschen",
  changedElsewhere: (title: string) =>
    `Die Liste wurde inzwischen woanders geändert. Deine Fassung heißt jetzt „${title}“.`,
  backup: {
    save: "Alle Listen sichern",
    read: "Sicherung einlesen",
    reading: "Wird eingelesen …",
    file: "codewort-listen",
    restored: (added: number, known: number) => {
      if (!added) {
        return known ? "Alle Listen aus dieser Sicherung hast du schon." : "Die Sicherung ist leer.";
      }
      const news = added === 1 ? "Eine Liste ist dazugekommen." : `${added} Listen sind dazugekommen.`;
      return known ? `${news} ${known === 1 ? "Eine" : known} hattest du schon.` : news;
    },
  },
  link: {
    title: "Privater Link",
    why: "Nur dieser Browser kennt deine Listen. Mit dem privaten Link findest du sie auch woanders wieder.",
    how: "Öffne diesen Link auf deinem anderen Gerät oder heb ihn als Sicherung auf.",
    qr: "QR-Code des privaten Links",
    keepSecret: "Behalte ihn für dich: Wer ihn hat, kann deine Listen lesen, ändern und löschen.",
    haveOne: "Du hast schon einen Link?",
    oldAddress: "Er gilt auch, wenn der Server jetzt eine andere Adresse hat.",
    paste: "Link einfügen",
    use: "Öffnen",
    isNone: "Das ist kein privater Link, oder sein Ende fehlt.",
    isOwn: "Diese Listen siehst du hier schon.",
    leadsTo: (n: number) => `Dieser Link führt zu ${lists(n)}:`,
    leadsToNone: "Zu diesem Link gibt es hier keine Listen.",
    takesAlong: (n: number) =>
      n === 1
        ? "Die Liste aus diesem Browser kommt dazu."
        : `Die ${n} Listen aus diesem Browser kommen dazu.`,
    onlyYours: "Nimm nur deinen eigenen Link. Wer ihn hat, sieht danach auch alle Listen aus diesem Browser.",
    take: "Hier verwenden",
  },
};
