export const languages = {
  names: { de: "Deutsch", en: "Englisch", fr: "Französisch", es: "Spanisch", other: "Andere Sprache" },
  needsList:
    "Für diese Sprache bringt das Spiel keine Begriffe mit. Füg unter „Ändern“ eine eigene Liste hinzu.",
  spelling: {
    de: "Q, X und Y sind nicht erlaubt. Umlaute und ß werden zu zwei Buchstaben.",
    en: "Q, X und Y sind nicht erlaubt.",
    fr: "Alle 26 Buchstaben sind erlaubt. Akzente fallen weg, und aus Œ wird OE.",
    es: "Alle 26 Buchstaben sind erlaubt. Akzente fallen weg, und aus Ñ wird N.",
    other: "Alle 26 Buchstaben sind erlaubt. Akzente fallen weg.",
  },
};
