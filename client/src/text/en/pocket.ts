import type { de } from "../de/pocket.ts";
import { en as usual } from "./index.ts";

const pocket: typeof de.pocket = {
  teams: { name: "Team against team", note: "Four or more, with one phone" },
  resume: "Back to the last game",
  elsewhere: "For several phones, a TV, video calls, classes and printing, get Codewort for your computer.",
  stages: {
    checking: "One moment…",
    downloading: "Loading the game onto this device…",
    interrupted: "The download broke off. It carries on by itself once you are back online.",
    starting: "The game is starting…",
    running: "Ready, even offline",
  },
  names: {
    teams: "You need at least four people. Teams and rules come next.",
    computer: "You need at least two people. The rules come next.",
    remove: (name) => `Remove ${name}`,
    next: "Continue",
    soon: "Nearly there…",
  },
  install: {
    title: "Add to your home screen",
    why:
      "There, Codewort opens like an app. In the browser, Safari deletes your games and lists if you stay away for a while.",
    steps: [
      "In the browser, tap Share, the square with the arrow. It may be behind “…”.",
      "Choose “Add to Home Screen”.",
      "Open Codewort from there once while online, until it is ready.",
    ],
    ownStorage: "The app starts out empty. Take your lists along as a file, under “My lists”.",
  },
  obstacles: {
    too_old: {
      title: "This browser is too old",
      help:
        "Codewort needs at least iOS 16.4, Chrome 112 or Firefox 115. Update it, or use another device. An iPhone’s Lockdown Mode also blocks the game.",
    },
    not_secure: {
      title: "This address isn’t secure",
      help: "The browser only runs the game if its address begins with https://.",
    },
    storage_blocked: {
      title: "Codewort isn’t allowed to save here",
      help:
        "Open this page in an ordinary window of your browser, not a private one or inside another app. Allow it cookies and site data.",
    },
    storage_full: {
      title: "Storage is full",
      help: "Codewort needs about 30 MB. Free up some space on this device and try again.",
    },
    other_tab: {
      title: "Codewort is open somewhere else",
      help: "It runs in only one tab or window at a time. You can bring it here, and your game comes along.",
    },
    newer_data: {
      title: "A newer version has run here",
      help:
        "This older one can’t open your games and lists, and leaves them as they are. Go online and try again.",
    },
    unreadable: {
      title: "What was saved can’t be opened",
      help:
        "If trying again doesn’t help, delete this site’s data in your browser. Your games and lists will then be gone.",
    },
    crashed: {
      title: "The game has stopped",
      help:
        "Your progress is saved. If this keeps happening, close other tabs and apps, or update the browser.",
    },
  },
};

export const en: typeof de = {
  ...usual,
  pocket,
  connecting: usual.loading,
  unreachable: "That didn’t work. Please try again.",
  delivery: {
    ...usual.delivery,
    offline: usual.loading,
    tapOffline: usual.delivery.tapUnderWay,
  },
  game: { ...usual.game, restarted: "Paused: the game was closed" },
  lobby: { ...usual.lobby, addPerson: "Add a player" },
  settings: { ...usual.settings, room: "More" },
  refusals: {
    ...usual.refusals,
    server_error: "Something went wrong. Please try again.",
    not_saved: "That couldn’t be saved. Free up some space on this device.",
    no_room: "This game is no longer on this device.",
    room_unreadable: "This game can no longer be opened.",
    server_full: "There is no space left here. Delete a large list.",
    busy: "Codewort needs to go online once for its first spreadsheet. Text and CSV work offline.",
    malformed: "The game didn’t understand that.",
  },
};
