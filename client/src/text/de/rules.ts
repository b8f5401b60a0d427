export const rules = {
  title: "Spielregeln",
  goal:
    "Jedes Team hütet ein Codewort aus acht Buchstaben. Wer Begriffe errät, darf nach Buchstaben fragen. Wer zuerst das Wort des Nachbarteams knackt, gewinnt.",
  printedTitle: "Die Originalregeln",
  printed: [
    ["Teams.", "Zwei bis vier etwa gleich große Teams, jedes mindestens zu zweit."],
    [
      "Codewort.",
      "Jedes Team wählt heimlich ein Wort mit acht Buchstaben, ohne Q, X und Y. Aus Ä, Ö, Ü und ß werden AE, OE, UE und SS.",
    ],
    [
      "Ihr seid dran.",
      "Bestimmt einen Darsteller. Vor dem Würfeln dürft ihr lösen: Nennt das Codewort des Teams rechts von euch. Stimmt es, habt ihr gewonnen. Sonst geht euer Zug ganz normal weiter.",
    ],
    [
      "Würfeln.",
      "Zeichnen, Erklären oder Darstellen? Das sagt der Würfel. Der Darsteller zieht eine Karte, merkt sich einen der zwei passenden Begriffe und tritt auf. Sein Team rät, solange die Sanduhr läuft.",
    ],
    [
      "Offene Runde.",
      "Hat der Begriff einen Stern, holt sich der Darsteller einen Partner aus einem anderen Team. Beide treten zusammen auf, und alle Teams raten.",
    ],
    [
      "Erraten.",
      "Ihr erfahrt, wie oft der erste Buchstabe des Begriffs im gesuchten Codewort steckt. Habt ihr nach dem schon gefragt, gilt der nächste.",
    ],
    [
      "Nicht erraten.",
      "Die anderen Teams dürfen klauen: Jedes hat reihum einen Versuch, sofort und ohne Absprache. Wer richtig liegt, darf fragen. Beim Erklären wird nicht geklaut.",
    ],
  ],
  rulingsTitle: "Unsere Antworten auf Streitfragen",
  rulings: [
    [
      "Reihenfolge.",
      "Das Los bestimmt, wer anfängt. Ihr sucht das Wort des Teams, das direkt vor euch dran ist. Klauen ändert die Reihenfolge nicht.",
    ],
    ["Darsteller.", "Das Spiel schlägt vor, wer am seltensten dran war. Bis zum Würfeln könnt ihr tauschen."],
    [
      "Zeit.",
      "60 Sekunden für den Begriff, 10 zum Klauen. Ob eine Antwort noch rechtzeitig kam, entscheidet allein der Darsteller. Er darf auch aufgeben.",
    ],
    [
      "Vertippt.",
      "Jede Entscheidung lässt sich drei Sekunden lang zurücknehmen, solange die Trommel wirbelt.",
    ],
    [
      "Wörter.",
      "Akzente fallen weg. Bei unbekannten oder gebeugten Codewörtern warnt das Spiel, ihr entscheidet.",
    ],
    [
      "Fragen.",
      "Das Spiel fragt für euch und übergeht Q, X und Y. Hat der Begriff keinen neuen Buchstaben, wählt ihr frei.",
    ],
    [
      "Andere Sprachen.",
      "Sind die Begriffe weder deutsch noch englisch, spielen auch Q, X und Y mit. Aus Ü wird dann U, aus Ñ wird N und aus Œ wird OE.",
    ],
    [
      "Lösen.",
      "Einmal pro Zug, und die Reihenfolge der Buchstaben muss stimmen. Was kein Codewort sein kann, zählt nicht als Versuch.",
    ],
    ["Partner.", "Der Partner kennt den Begriff und rät nicht mit, sein Team schon."],
    [
      "Foul.",
      "Der Zug endet ohne Frage und ohne Klauen. Foult der Partner, scheidet nur sein Team für diesen Begriff aus.",
    ],
    [
      "Stapel.",
      "Ist er leer, wird neu gemischt. Bei einer Revanche bleibt er liegen. Begriffe wiederholen sich erst, wenn alle ihrer Art dran waren.",
    ],
  ],
  houseTitle: "Hausregeln",
  house: [
    ["Flott.", "Zwei Buchstaben pro Begriff, und ihr erfahrt, wo sie stehen."],
    ["Kinder.", "Wie Flott, mit 90 Sekunden, Tipps und leichteren Begriffen."],
    [
      "Tipps.",
      "Ihr seht, wie viele Wörter noch passen. Wer alle acht Buchstaben hat, erfährt mit jedem weiteren Begriff eine Stelle.",
    ],
    [
      "Heimlich mitraten.",
      "Ist ein anderes Team dran, kannst du am eigenen Handy eine geheime Antwort einloggen. Sie bringt keinen Buchstaben, und klauen dürft ihr trotzdem. Am Ende des Zugs wird aufgedeckt, und wer am häufigsten richtig liegt, bekommt einen Preis.",
    ],
    [
      "Zeitlimit.",
      "Das Spiel sagt rechtzeitig die letzte Runde an, und alle Teams kommen gleich oft dran. Dann hat jedes einen letzten Versuch. Alle, die lösen, gewinnen. Löst niemand, zählen die meisten Buchstaben. In einer Pause steht die Uhr still.",
    ],
    [
      "Früher Schluss.",
      "Die Spielleitung kann das Spiel beenden. Vorn liegt, wer die meisten Buchstaben hat.",
    ],
  ],
  independent: "Codewort ist ein freies Projekt und gehört zu keinem Spieleverlag.",
};
