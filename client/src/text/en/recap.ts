import type { recap as german } from "../de/recap.ts";
import { and, teams, times } from "./grammar.ts";

export const recap: typeof german = {
  end: {
    cracked: (team) => `The ${teams[team]} win!`,
    crackedNote: (turn) => `Cracked on turn ${turn}.`,
    leading: (leaders) => `The ${and(leaders.map((team) => teams[team]))} lead`,
    leadingNote: "Nobody found more letters.",
    level: "It’s a tie",
    levelNote: "Every team found the same number of letters.",
    whoGoesOn: (host) => `${host ?? "The host"} can start a rematch.`,
    wordOf: (team) => `The ${teams[team]}’ word`,
    tally: "Wins today:",
    wins: (n) => `${n} ${n === 1 ? "win" : "wins"}`,
    rematch: "Rematch",
    lobby: "To the lobby",
  },
  recap: {
    title: "Recap",
    finale: "Finale",
    acts: { words: "Words", awards: "Awards", gallery: "Gallery", race: "Chart" },
    race: "The race for the letters",
    turn: "Turn",
    whenClear: "When could they have known?",
    deducible: (team, word, turn) =>
      turn === null
        ? `For the ${teams[team]}, ${word} was never the only fit.`
        : `For the ${teams[team]}, only ${word} fitted after turn ${turn}.`,
    and,
    others: (n) => `${n} others`,
    awards: "Awards",
    honours: {
      comeback: {
        title: "Comeback",
        line: (who, { figure }) => `The ${who} won from ${figure} letters behind`,
      },
      hunch: {
        title: "Super sleuths",
        line: (who, { text, figure }) => `The ${who} got ${text} from ${figure} of its 8 letters`,
      },
      best_performer: {
        title: "Star performer",
        line: (who, { figure, out_of }) => `${who} got ${figure} of ${out_of} terms across`,
      },
      fastest_term: {
        title: "Fastest term",
        line: (who, { text, figure }) => `${who} with “${text}” in ${figure}\u00a0s`,
      },
      best_thief: { title: "Master thieves", line: (who, { figure }) => `The ${who} stole ${figure} terms` },
      most_firsts: {
        title: "Quickest off the mark",
        line: (who, { figure }) => `The ${who} got there first ${times(figure)}`,
      },
      all_rounder: { title: "Triple threat", line: (who) => `${who} can do it all: draw, explain and mime` },
      longest_streak: {
        title: "On a roll",
        line: (who, { figure }) => `The ${who} guessed ${figure} terms in a row`,
      },
      slowest_term: {
        title: "Nail-biter",
        line: (who, { text, figure }) => `${who} finally got “${text}” across after ${figure}\u00a0s`,
      },
      best_question: {
        title: "Bullseye",
        line: (who, { text, figure }) => `The ${who} found ${figure} × ${text} with one question`,
      },
    },
    gallery: "Gallery",
    galleryNote: "Tap a picture to watch it being drawn.",
    replay: (term) => `Replay “${term}”`,
    holdToSave: "Nothing saved? Press and hold the picture.",
    save: "Save as a picture",
  },
};
