import type { termTexts as german } from "../de/terms.ts";
import { terms } from "./grammar.ts";

export const termTexts: typeof german = {
  guestWords: {
    allow: "Guests’ terms",
    allowNote: (most) => `Everyone may add up to ${most} in secret`,
    count: (n) => n ? `${terms(n)} in the hat` : "Nothing in the hat yet",
    callToAdd: "Add your own on your phones!",
    title: "Got a term for today?",
    titleShared: "Who is adding terms?",
    onlyFor: (name) => `For ${name} only`,
    invitation: (most) => `Put up to ${most} in the hat. They come up early.`,
    secret: "Until then, only you see them.",
    inClass: "Until then, only you and the teacher see them.",
    field: "Your term",
    full: "Thanks, that is all the hat will take.",
    closed: "The teacher is not taking terms just now.",
    struck: "Crossed out by the teacher",
    withdraw: (term) => `Take back “${term}”`,
    review: "Check the guests’ terms (not on the projector)",
    reviewNote: "Crossed-out terms are not played. Lock the room, and no new ones come in.",
    strike: (term) => `Cross out “${term}”`,
    restore: (term) => `Allow “${term}” after all`,
  },
  played: {
    title: "All terms",
    none: "No term came up in this game.",
    summary: (guessed, all) => `Guessed: ${guessed} of ${all}`,
    columns: ["Term", "Mode", "Guessed", "Time"],
    results: { guessed: "yes", stolen: "stolen", missed: "no" },
    saveTable: "Save the table as CSV",
    makeList: (n) => `New list: ${n} missed ${n === 1 ? "term" : "terms"}`,
    filledUp: (least, n) =>
      `A list needs ${least} terms, so ${
        n === 1 ? "the hardest guessed one is" : `the ${n} hardest guessed ones are`
      } added.`,
    tooFew: (least) => `Play ${least} different terms to make a new list.`,
    listTitle: (date) => `To practise, ${date}`,
    listSaved: (title) => `“${title}” is now in “My lists”.`,
  },
};
