// The pocket edition's texts: the usual ones, its own, and others in place of those that speak of a server.
import { de as usual } from "./index.ts";

const pocket = {
  teams: { name: "Team gegen Team", note: "Ab vier Leuten, mit einem Handy" },
  resume: "Zurück zum letzten Spiel",
  elsewhere:
    "Mehrere Handys, Fernseher, Videocall, Klasse und Drucken gibt es mit Codewort für den Computer.",
  stages: {
    checking: "Einen Moment …",
    downloading: "Das Spiel wird auf dieses Gerät geladen …",
    interrupted: "Der Download ist abgebrochen. Sobald wieder Netz da ist, geht er von selbst weiter.",
    starting: "Das Spiel startet …",
    running: "Bereit, auch ohne Internet",
  },
  names: {
    teams: "Ihr braucht mindestens vier Leute. Teams und Regeln wählt ihr gleich danach.",
    computer: "Ihr braucht mindestens zwei Leute. Die Regeln wählt ihr gleich danach.",
    remove: (name: string) => `${name} streichen`,
    next: "Weiter",
    soon: "Gleich geht’s los …",
  },
  install: {
    title: "Auf den Home-Bildschirm",
    why:
      "Dort startet Codewort wie eine App. Im Browser löscht Safari deine Spiele und Listen, wenn du eine Weile nicht da warst.",
    steps: [
      "Tippe im Browser auf „Teilen“, das Quadrat mit dem Pfeil. Es kann hinter „…“ stecken.",
      "Wähle „Zum Home-Bildschirm“.",
      "Öffne Codewort dort einmal mit Internet, bis es bereit ist.",
    ],
    ownStorage: "Die App beginnt leer. Deine Listen nimmst du unter „Meine Listen“ als Datei mit.",
  },
  obstacles: {
    too_old: {
      title: "Dieser Browser ist zu alt",
      help:
        "Codewort braucht mindestens iOS 16.4, Chrome 112 oder Firefox 115. Aktualisiere ihn, oder nimm ein anderes Gerät. Auch der Blockierungsmodus eines iPhones sperrt das Spiel.",
    },
    not_secure: {
      title: "Diese Adresse ist nicht sicher",
      help: "Der Browser lässt das Spiel nur laufen, wenn seine Adresse mit https:// beginnt.",
    },
    storage_blocked: {
      title: "Codewort darf hier nichts speichern",
      help:
        "Öffne die Seite in einem normalen Fenster deines Browsers, nicht privat und nicht in einer anderen App. Erlaube ihr Cookies und Websitedaten.",
    },
    storage_full: {
      title: "Der Speicher ist voll",
      help: "Codewort braucht etwa 30 MB. Schaff auf diesem Gerät etwas Platz und versuch es noch mal.",
    },
    other_tab: {
      title: "Codewort ist woanders offen",
      help:
        "Es läuft immer nur in einem Tab oder Fenster. Du kannst es hierher holen, euer Spiel bleibt erhalten.",
    },
    newer_data: {
      title: "Hier lief schon eine neuere Version",
      help:
        "Diese ältere kann deine Spiele und Listen nicht öffnen und lässt sie, wie sie sind. Geh ins Internet und versuch es noch mal.",
    },
    unreadable: {
      title: "Das Gespeicherte lässt sich nicht öffnen",
      help:
        "Hilft auch ein neuer Versuch nicht, lösche im Browser die Daten dieser Website. Spiele und Listen sind dann weg.",
    },
    crashed: {
      title: "Das Spiel ist stehen geblieben",
      help:
        "Euer Spielstand ist gespeichert. Passiert das öfter, schließ andere Tabs und Apps, oder aktualisiere den Browser.",
    },
  },
};

export const de = {
  ...usual,
  pocket,
  connecting: usual.loading,
  unreachable: "Das hat nicht geklappt. Versuch es noch mal.",
  delivery: {
    ...usual.delivery,
    offline: usual.loading,
    tapOffline: usual.delivery.tapUnderWay,
  },
  game: { ...usual.game, restarted: "Pause: Das Spiel war geschlossen" },
  lobby: { ...usual.lobby, addPerson: "Weitere Person" },
  settings: { ...usual.settings, room: "Außerdem" },
  refusals: {
    ...usual.refusals,
    server_error: "Da ist etwas schiefgegangen. Versuch es noch mal.",
    not_saved: "Das ließ sich nicht speichern. Schaff auf diesem Gerät etwas Platz.",
    no_room: "Dieses Spiel gibt es auf diesem Gerät nicht mehr.",
    room_unreadable: "Dieses Spiel lässt sich nicht mehr öffnen.",
    server_full: "Hier ist kein Platz mehr. Lösche eine große Liste.",
    // The engine says this when it cannot fetch the reader of workbooks.
    busy: "Für die erste Tabellendatei braucht Codewort kurz Internet. Text und CSV gehen auch ohne.",
    malformed: "Das hat das Spiel nicht verstanden.",
  } as typeof usual.refusals,
};
