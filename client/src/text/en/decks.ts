import type { decks as german } from "../de/decks.ts";
import { terms } from "./grammar.ts";

const tooFew = (n: string) => `You need at least 6 terms to play, and this list has ${n}.`;

const forLearners = (language: string, hints: string) =>
  `${language} at A1 and A2, with hints in ${hints}. Written by an AI model, and no teacher has read it.`;

export const decks: typeof german = {
  decks: {
    title: "Terms",
    terms,
    notes: {
      "de-standard": "German, for ages 12 and up",
      "en-standard": "For ages 12 and up",
      "de-kinder": "German, from age 7",
      "en-kids": "From age 7",
      "de-knifflig": "German sayings, the abstract and the absurd",
      "en-tricky": "Sayings, the abstract and the absurd",
      "de-pop": "German: films, music, games, sport and the internet",
      "en-pop": "Films, music, games, sport and the internet",
      "de-learner": forLearners("German", "English"),
      "en-learner": forLearners("English", "German"),
      "fr-learner": forLearners("French", "German and English"),
      "es-learner": forLearners("Spanish", "German and English"),
    },
    own: "Your own terms",
    atMost: (most) => `You can play with up to ${most} lists at once. Switch one off first.`,
    atLeastOne: "You can’t play without terms. Add others first.",
    export: (title) => `Save “${title}” as CSV`,
    onlyHere: "Only in this room",
    print: "Print and play",
    unprintable: (count, examples) =>
      `Emoji and some scripts print as boxes. That affects ${count === 1 ? "one term" : `${count} terms`}: ${
        examples.join(", ")
      }${count > examples.length ? "…" : ""}`,
    printNote: "The whole game with these terms: cards, note sheets, board, die and rules.",
  },
  hints: { show: "Show hint", hide: "Hide hint" },
  modeChoice: {
    free: "Free choice",
    ask: "How will you perform it?",
    otherTerm: "Back",
    picking: (name) => `${name} is picking a term, and how to perform it.`,
    allPerform: "All perform!",
  },
  lists: {
    errors: {
      too_large: (mb) => `The file is larger than ${mb} MB.`,
      workbook_too_large: (mb) =>
        `The workbook is too large (at most ${mb} MB unpacked). Save only the terms.`,
      too_many_terms: (n) => `That is more than ${n} terms.`,
      term_too_long: (term) => `A term can have at most 60 characters: “${term}”`,
      too_few_terms: tooFew,
      no_terms: () => "The list has no terms in it.",
      not_a_list: (kind) => `That isn’t a list (${kind}). Use text, CSV, JSON, .xlsx or .ods.`,
      damaged: (cause) => {
        if (cause === "password") return "The file is protected by a password. Save a copy without one.";
        if (cause === "backup") {
          return "That is a backup of all lists. Open it under “My lists” with “Restore a backup”.";
        }
        if (cause === "date") {
          return "A cell holds an impossible date or duration. Delete it, or format it as text.";
        }
        return `The file is damaged (${cause}).`;
      },
      ambiguous_column: () => "Where are the terms?",
      ambiguous_sheet: () => "The file holds several lists. Which one do you want?",
      unknown_column: (name) => `There is no column “${name}”.`,
      cannot_open: () => "The file can’t be opened.",
      not_a_backup: () => "That isn’t a Codewort backup. To open a file of terms, choose “New list”.",
      newer_backup: () => "This backup comes from a newer version. Update Codewort first.",
      damaged_backup: (cause) => `The backup is damaged or incomplete (${cause}). Your lists are unchanged.`,
    },
    warnings: {
      too_few_terms: tooFew,
      unknown_mode: (mode) => `“${mode}” isn’t Draw, Explain or Mime, so the game chooses.`,
      unknown_open: (text) => `“${text}” is neither yes nor no, so its terms get no star.`,
      no_header: (text) => `“${text}” in the first row counts as a term, not as a header.`,
      every_cell: (text) => `Every cell counts as a term, such as “${text}”.`,
      not_split: (text) => `Terms such as “${text}” were kept whole.`,
      extra_cells: (text) => `Cells with no header, such as “${text}”, were ignored.`,
      sheet_ignored: (name) => `The sheet “${name}” was ignored.`,
    },
    skips: { comment: "comment", title: "title", header: "header", no_term: "no term" },
    paste: "Type or paste your terms",
    example: "School trip\nGrandma’s cheesecake\nAir guitar*",
    shapes: "At least six: one per line, with commas or as a table. A * after a term means an open round.",
    read: "Continue",
    upload: "Choose a file (text or spreadsheet)",
    column: (key) => {
      if (key === "all") return "Everything";
      if (key === "keys") return "The names of the lists";
      return key === "lines" ? "Each line is a term" : `Column ${key}`;
    },
    understood: (n) => `${terms(n)} found`,
    dealing: "Making the cards…",
    dealtMode: (mode) => `${mode} (automatic)`,
    garbled: (term) =>
      `Terms such as “${term}” look garbled, which happens with Excel for Mac. Save the file there as “CSV UTF-8”.`,
    noMime: "You are playing without miming, so those terms are drawn or explained.",
    headword: "Headword",
    headwordOf: (term) => `Headword for “${term}”`,
    allFields: "Show all headwords and hints",
    hint: "Hint",
    hintOf: (term) => `Hint for “${term}”`,
    freeNote: "With a free choice, the performer decides how to perform the term.",
    many: {
      open: "Set the mode for several",
      all: "All",
      withArticle: "All with an article",
      none: "None",
      tickSome: "Tick some terms, then choose their mode.",
      ticked: (n) => `Mode for ${terms(n)}:`,
      changed: (n, way) => `${terms(n)} set to “${way}”.`,
      done: "Done",
    },
    otherScript:
      "These terms have no Latin letters, so they can’t earn any. A team that guesses one chooses its letter freely.",
    someOtherScript: (n) =>
      `With no Latin letters: ${terms(n)}. A team that guesses one chooses its letter freely.`,
    otherLanguage: "There is no dictionary here, and articles count. Set headwords yourself where needed.",
    roomWillSwitch: (name) => `The room will switch to “${name}”, for its code words too.`,
    roomSwitched: (name) => `Language of terms and code words: ${name}`,
    headwordNote: "Only the headword counts: in “to run”, that is run.",
    faults: {
      empty: "That isn’t a term, and won’t be played.",
      doubled: "Already further up, so it counts once.",
      too_long: "Too long: cut it to 60 characters or remove it.",
    },
    toTooLong: (n) => `Term ${n} is too long`,
    language: "Language of the terms",
    save: "Save",
    discard: "Discard",
    starred: "star",
    duplicates: (n) => `${n} repeated`,
    skipped: (n) => `${n} skipped`,
    line: (n) => `Line ${n}`,
    title: "Name of the list",
    term: (n) => `Term ${n}`,
    modeOf: (term) => `Mode for “${term}”`,
    anyMode: "Automatic",
    drop: (term) => `Remove “${term}”`,
    page: "Page",
    addTerm: "Add a term",
    other: "Another list",
    mix: "Mix them in",
    alone: "Play only these",
  },
};
