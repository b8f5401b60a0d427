import { and, teams } from "./grammar.ts";

const named = (indices: number[]) => and(indices.map((team) => teams[team]));

export const atOnce = {
  setting: {
    label: "Alle gleichzeitig",
    note: "Alle Teams treten zur selben Zeit auf. Jedes braucht ein eigenes Gerät.",
  },
  between: "Wer ist bereit?",
  betweenNote: "Wer das Wort ahnt, gibt verdeckt eine Lösung ab. Sind alle bereit, fällt der Würfel.",
  lastNote: "Jedes Team darf noch eine Lösung abgeben. Wir öffnen alle zusammen.",
  nobodyCanPlay: "Auftreten geht erst zu zweit. Wer möchte einsteigen?",
  opening: "Umschläge auf!",
  openingNote: "Hat jemand das Wort geknackt?",
  cracked: "Geknackt!",
  crackedBy: (solvers: number[]) => `Die ${named(solvers)} liegen richtig.`,
  allWrong: "Daneben!",
  allWrongNote: "Ein falscher Versuch kostet nichts.",
  gettingReady: "Jedes Team bekommt einen eigenen Begriff. Sind alle bereit, läuft die Sanduhr.",
  doing: { draw: "Alle zeichnen!", explain: "Alle erklären!", mime: "Alle stellen dar!" },
  race: "Jedes Team rät für sich. Das schnellste bekommt einen Buchstaben extra.",
  judging: "Wurde es noch rechtzeitig erraten? Wer aufgetreten ist, entscheidet.",
  othersPlay: "Die anderen sind noch dran.",
  weGotIt: "Ihr habt es!",
  weSitOut: "Du setzt aus",
  reveal: "Das waren die Begriffe",
  revealNote: "Stecken ihre Buchstaben im gesuchten Wort?",
  nothingGuessed: "Diesmal gibt es keine Buchstaben.",
  asking: "Sucht euch Buchstaben aus",
  askingNote: "Wer zu lange überlegt, bekommt zufällige.",
  goesOnIn: (seconds: number) => `Weiter in ${seconds} s`,
  status: {
    thinking: "knobeln",
    typing: "tippen …",
    ready: "bereit",
    sealed: "Lösung abgegeben",
    waived: "passen",
    sitsOut: "setzen aus",
    picking: "wählen",
    reading: "gleich so weit",
    guessing: "raten",
    judging: "Zählt es?",
    guessed: "Erraten!",
    first: "Zuerst!",
    asking: "wählen Buchstaben",
  },
  seconds: (n: number) => `${n}\u00a0s`,
  found: (count: number) => `Ja, ${count}×`,
  extra: "Extra",
  ready: "Wir sind bereit",
  readyToPerform: "Ich bin bereit",
  youPerform: "Du trittst gleich auf!",
  performsNext: (name: string) => `${name} tritt gleich auf`,
  saysReady: (name: string) => `${name} tritt auf und meldet euch bereit.`,
  waitForOthers: "Ihr seid bereit. Gleich geht es los.",
  alone: "Auftreten geht erst zu zweit. Lösen darfst du auch allein.",
  ourAttempt: (word: string) => `Im Umschlag: ${word}`,
  attemptNote: (target: number) =>
    `Wie heißt das Wort der ${
      teams[target]
    }? Eure Lösung bleibt verdeckt, bis alle bereit sind. Ist sie falsch, verliert ihr nichts.`,
  handIn: "Verdeckt abgeben",
  tieShared: "Gleichzeitig geknackt und gleich viele Begriffe erraten.",
  tieBroken: (others: number[]) =>
    `Auch die ${named(others)} lagen richtig, haben aber weniger Begriffe erraten.`,
  host: {
    foul: (team: number) => `Foul der ${teams[team]} pfeifen`,
    whoPerforms: (team: number) => `Wer tritt für die ${teams[team]} auf?`,
    stopWaiting: "Nicht länger warten",
    endRound: "Runde für alle beenden",
  },
  rules: [
    [
      "Ein Wurf für alle.",
      "Aus jedem Team tritt jemand mit einem eigenen Begriff auf, und eine Sanduhr läuft für alle. Es gibt keine offenen Runden, und geklaut wird nicht.",
    ],
    [
      "Buchstaben.",
      "Ein erratener Begriff bringt zwei, dem schnellsten Team einen mehr. Ihr erfahrt, wie oft sie vorkommen, aber nicht, wo.",
    ],
    [
      "Lösen.",
      "Zwischen den Runden darf jedes Team verdeckt eine Lösung abgeben. Alle werden zusammen geöffnet.",
    ],
    [
      "Gleichstand.",
      "Liegen mehrere Teams richtig, gewinnt das mit den meisten erratenen Begriffen. Sind es gleich viele, gewinnen sie gemeinsam.",
    ],
    [
      "Niemand wartet lange.",
      "Ist ein Team bereit, geht es nach kurzer Zeit auch ohne die anderen weiter. Wer allein im Team ist, setzt aus, darf aber lösen.",
    ],
  ],
};
