import type { Refusals, TwistName } from "../shapes.ts";
import { teams } from "./grammar.ts";
import { twists } from "./twists.ts";

export const refusals: Refusals = {
  not_a_letter: (what) =>
    `Nur Buchstaben, bitte. ${what.trim() ? `„${what}“` : "Ein Leerzeichen"} geht nicht.`,
  forbidden_letter: (letters) => `Q, X und Y sind nicht erlaubt. Hier steckt ${letters} drin.`,
  wrong_length: (n) => `Es müssen genau 8 Buchstaben sein, nicht ${n}.`,
  unknown_word: "Das Wort steht nicht im Wörterbuch. Vertippt?",
  inflected_word: "Ist das Mehrzahl oder gebeugt? Die Grundform ist fairer.",
  doubtful_clue: "Nicht gesendet, das ähnelt dem Begriff:",
  against_twist: (name) => twists.refused(twists.each[name as TwistName].how),
  gives_term_away: "Nicht gesendet, das verrät den Begriff:",
  empty_text: (typed) =>
    typed ? "Emoji und Zeichen allein reichen nicht. Schreib ein Wort dazu." : "Da steht noch nichts.",
  not_allowed: "Das geht gerade nicht.",
  bad_choice: "Das steht gerade nicht zur Wahl.",
  too_many_connections: "Dieser Raum ist in zu vielen Tabs offen.",
  server_error: "Da ist auf dem Server etwas schiefgegangen. Versuch es noch mal.",
  too_late: "Zu spät, das Spiel ist schon weiter.",
  other_game: "Inzwischen hat ein Spiel begonnen oder geendet, deshalb ist nichts passiert.",
  not_your_seat: "Dieser Platz gehört zu einem anderen Gerät.",
  bad_name: (n) => `Ein Name braucht 1 bis ${n} Zeichen.`,
  name_taken: (name) => `„${name}“ gibt es hier schon. Nimm einen anderen Namen.`,
  other_team: "Dieses Gerät war schon in einem anderen Team. Wechseln geht erst nach dem Spiel.",
  room_full: (n) => `Der Raum ist voll: Mehr als ${n} passen nicht rein.`,
  locked: "Der Raum ist abgeschlossen. Die Spielleitung kann ihn aufschließen.",
  shared_device: (names) =>
    `Wenn alle gleichzeitig spielen, braucht jedes Team ein eigenes Gerät. ${names} teilen sich noch eins.`,
  team_too_small: (team) =>
    `Die ${teams[+team]} müssen mindestens zu zweit sein. Mischt neu oder spielt mit weniger Teams.`,
  no_terms: "So bleibt kein Begriff zum Spielen. Nimm eine Liste oder weitere Begriffe dazu.",
  no_dictionary:
    "Das Wörterbuch für diese Sprache fehlt noch. Geh einmal kurz online, danach klappt es auch ohne Internet.",
  unknown_deck: "Diese Liste gibt es nicht mehr.",
  too_many_cards: (n) => `Hier lassen sich höchstens ${n} Karten drucken. Nimm weniger Begriffe.`,
  too_many_lists: "Für deine Listen ist kein Platz mehr. Lösche erst eine unter „Meine Listen“.",
  drawing_full: "Das Bild ist voll, mehr passt nicht drauf.",
  out_of_step: "Ein Stück der Zeichnung wird neu gesendet.",
  not_saved: "Der Server konnte das nicht speichern. Ist seine Festplatte voll?",
  no_room: "Einen Raum mit diesem Code gibt es nicht.",
  room_unreadable: "Dieser Raum lässt sich nicht mehr öffnen.",
  bad_token: "Der Raum kennt dieses Gerät nicht mehr.",
  bad_origin: "Die Adresse dieser Seite passt nicht zum Server. Hinter einem Proxy braucht er --public-url.",
  too_many_devices: (n) => `In diesem Raum sind schon ${n} Geräte.`,
  server_full: (whose) =>
    whose === "address"
      ? "Aus deinem Netz wurden hier schon zu viele Listen gespeichert. Lösche eine große, oder frag, wer den Server betreibt."
      : "Auf diesem Server ist kein Platz mehr.",
  busy: "Der Server ist gerade beschäftigt. Versuch es gleich noch mal.",
  malformed: "Das hat der Server nicht verstanden.",
  too_large: (what) =>
    what === "terms"
      ? "So viele Begriffe passen nicht mehr in den Topf. Lass welche weg."
      : "Das ist zu groß.",
  too_fast: "Das war zu viel auf einmal. Warte einen Moment.",
};
